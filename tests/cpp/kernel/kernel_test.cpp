#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include <cudalib/compute/context.hpp>
#include <cudalib/compute/copy.hpp>
#include <cudalib/compute/kernel.hpp>
#include <cudalib/compute/query.hpp>
#include <cudalib/compute/streams.hpp>

namespace {

using namespace cudalib::compute;

struct Affine {
  float scale;
  int shift;
};

class Kernels : public testing::Test {
 protected:
  void SetUp() override {
    if (!cudalib::available("nvrtc")) GTEST_SKIP() << "NVRTC is not installed";
  }

  static SourceModule compile(const char* source) {
    CompileOptions options;
    options.cache = false;
    return SourceModule(source, options);
  }

  static Kernel apply() {
    return compile(R"(
      struct Affine { float scale; int shift; };
      __global__ void apply(short n, Affine f, double extra, float* x) {
        if (threadIdx.x < n) x[threadIdx.x] = f.scale * x[threadIdx.x] + f.shift + extra;
      })")
        .kernel("apply");
  }
};

TEST_F(Kernels, ACompileErrorHasTheLog) {
  try {
    compile("__global__ void broken() { oops; }");
    FAIL() << "it compiled";
  } catch (const CompileError& error) {
    EXPECT_NE(error.log().find("oops"), std::string::npos);
  }
}

#ifndef _WIN32
TEST_F(Kernels, ATildeIsTheHomeFolder) {
  namespace fs = std::filesystem;
  std::string home = testing::TempDir() + "home-XXXXXX";
  ASSERT_NE(mkdtemp(home.data()), nullptr);
  const char* own_home = std::getenv("HOME");
  const std::string before = own_home != nullptr ? own_home : "";
  setenv("HOME", home.c_str(), 1);
  std::ofstream(home + "/real.h") << "typedef short real;";
  CompileOptions options;
  options.include_dirs = {"~"};
  options.cache_dir = "~/kernels";
  const SourceModule module("#include <real.h>\n__global__ void take(real) {}", options);
  EXPECT_EQ(module.kernel("take").signature(), "take(int16)");
  EXPECT_FALSE(fs::is_empty(home + "/kernels"));
  clear_kernel_cache("~/kernels");
  EXPECT_TRUE(fs::is_empty(home + "/kernels"));
  setenv("HOME", before.c_str(), 1);
  fs::remove_all(home);
}
#endif

TEST_F(Kernels, WrongArgumentsAreRefused) {
  const Kernel kernel = apply();
  EXPECT_EQ(kernel.signature(), "apply(int16, 8-byte struct, float64, float32*)");
  const Affine f{2, 1};
  float* floats = nullptr;
  std::vector<float> on_host(4);
  EXPECT_THROW(kernel({1, 4}, 4, f, 3), ArgumentError);
  EXPECT_THROW(kernel({1, 4}, 4.5, f, 3, floats), ArgumentError);
  EXPECT_THROW(kernel({1, 4}, 40000, f, 3, floats), std::overflow_error);
  EXPECT_THROW(kernel({1, 4}, 4, Dim3(), 3, floats), ArgumentError);
  EXPECT_THROW(kernel({1, 4}, 4, f, floats, floats), ArgumentError);
  EXPECT_THROW(kernel({1, 4}, 4, f, 3, static_cast<double*>(nullptr)), ArgumentError);
  EXPECT_THROW(kernel({1, 4}, 4, f, 3, static_cast<const float*>(floats)), std::invalid_argument);
  EXPECT_THROW(kernel({1, 4}, 4, f, 3, ArrayRef(on_host)), ArgumentError);
  EXPECT_NO_THROW(kernel({0, 4}, 4, f, 3, floats));
}

TEST_F(Kernels, ArgumentsAreConverted) {
  if (cudalib::device_count() == 0) GTEST_SKIP() << "there is no GPU";
  std::vector<float> values{1, 2, 3};
  const Array x({3}, Dtype::float32);
  copy(values, x);
  apply()({1, {32, 1}}, values.size(), Affine{2, 10}, 100, x);
  copy(x, values);
  EXPECT_EQ(values, (std::vector<float>{112, 114, 116}));
}

TEST(Streams, AreOrderedFromAThreadWithNoContext) {
  order_after(nullptr, CU_STREAM_LEGACY);  // needs no driver
  if (cudalib::device_count() == 0) GTEST_SKIP() << "there is no GPU";
  const ContextScope scope;
  CUstream slow = nullptr;
  cudalib::check(cuStreamCreate(&slow, CU_STREAM_NON_BLOCKING));
  std::atomic<bool> finished{false};
  const auto finish_late = [](void* flag) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    *static_cast<std::atomic<bool>*>(flag) = true;
  };
  cudalib::check(cuLaunchHostFunc(slow, finish_late, &finished));
  std::thread([slow] { order_after(nullptr, slow); }).join();
  cudalib::check(cuStreamSynchronize(nullptr));
  EXPECT_TRUE(finished);
  cudalib::check(cuStreamDestroy(slow));
}

TEST(Query, ListsEveryDevice) {
  EXPECT_EQ(devices().size(), static_cast<std::size_t>(cudalib::device_count()));
  EXPECT_THROW(time_copy({Direction::host_to_device, 0}), std::invalid_argument);
}

}  // namespace
