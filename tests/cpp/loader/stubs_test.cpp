// The generated stubs on the real catalog. scripts/cross-test runs these on other platforms too,
// where `long`, `char` and the ways of passing a struct differ.
#include <climits>
#include <cstdlib>

#include <cudalib/cublas.h>
#include <cudalib/cuda.h>
#include <cudalib/cuda_runtime_api.h>
#include <cudalib/cudalib.hpp>

#include "base/os.hpp"
#include "harness.hpp"
#include "race.hpp"

namespace {

int runtime_version() {
  int version = 0;
  cudaRuntimeGetVersion(&version);
  return version;
}

bool asked_to_call(const char* when) { return cudalib::detail::environment("CALL_CUDA") == when; }

/// Constructed before the stubs' and the loader's own objects, and destroyed after them.
struct Outermost {
  int version = asked_to_call("early") ? runtime_version() : 0;
  ~Outermost() {
    if (!asked_to_call("late")) return;
    const bool found = runtime_version() != 0 && cudalib::get_lib("cudart").version() != 0;
    const bool explained = cuInit(0) != CUDA_SUCCESS && !cudalib::last_error().empty();
    if (!found || !explained) std::_Exit(1);
  }
} outermost;  // NOLINT(bugprone-throwing-static-initialization)

class Stubs : public FreshProcessTest {
 protected:
  void SetUp() override {
    FreshProcessTest::SetUp();
    set_folders("CUDALIB_PATH", {"cuda"});
    set("CUDALIB_ONLY_PATH", "1");
  }

  const int major_ = CUDA_VERSION / 1000;
  const std::string runtime_ = "cudart" + std::to_string(major_);
};

TEST_F(Stubs, ADriverWithOneSymbolServesIt) {
  const std::string driver = add("cuda", "cuda");
  in_fresh_process([&] {
    EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
    int count = -1;
    const CUresult status = cuDeviceGetCount(&count);
    EXPECT_EQ(count, -1);
    const std::string reason = "cuDeviceGetCount is not in " + driver + " (version unknown)";
    EXPECT_TRUE(contains(cudalib::last_error(), reason));
    try {
      cudalib::check(status, "cuDeviceGetCount");
      ADD_FAILURE();
    } catch (const cudalib::Error& error) {
      EXPECT_EQ(error.status(), status);
      EXPECT_EQ(error.library(), "cuda");
      EXPECT_TRUE(contains(error.name(), "CUDA_ERROR_"));
      EXPECT_TRUE(contains(error.what(), reason));
    }
    EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
  });
}

TEST_F(Stubs, TheOtherMajorsRuntimeIsRefused) {
  const std::string other = std::to_string(major_ == 13 ? 12 : 13);
  const std::string file = add("cuda", "cudart" + other);
  set("CUDALIB_CUDA_MAJOR", other);  // which only Python obeys
  in_fresh_process([&] {
    const std::string reason =
        "belongs to CUDA " + other + ", and this program uses CUDA " + std::to_string(major_);
    EXPECT_EQ(runtime_version(), 0);
    EXPECT_TRUE(contains(cudalib::last_error(), file + " (CUDALIB_PATH): " + reason));
    EXPECT_TRUE(contains(cudaGetErrorString(cudaErrorUnknown), reason));
    set("CUDALIB_CUDART_PATH", file);
    EXPECT_TRUE(contains(failure_of("cudart"), "(CUDALIB_CUDART_PATH): " + reason));
  });
}

TEST_F(Stubs, WorkBeforeMain) {
  add("cuda", runtime_);
  set("CALL_CUDA", "early");
  in_fresh_process([&] { EXPECT_EQ(outermost.version, major_ * 1000); });
}

TEST_F(Stubs, WorkAfterMain) {
  add("cuda", runtime_);
  set("CALL_CUDA", "late");
  in_fresh_process([&] { EXPECT_FALSE(cudalib::available("cuda")); });
}

TEST_F(Stubs, FirstCallsMayRace) {
  add("cuda", runtime_);
  add("cuda", "cuda");
  in_fresh_process([&] {
    race(8, [&](int) {
      EXPECT_EQ(runtime_version(), major_ * 1000);
      EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
      EXPECT_NE(cublasInit(), CUBLAS_STATUS_SUCCESS);
      EXPECT_TRUE(contains(cudalib::last_error(), "can't load cublas"));
    });
  });
}

// A stub's first call takes another way than its later ones, so each is made twice.
TEST_F(Stubs, StructsAndWideIntegersArriveWhole) {
  add("cuda", runtime_);
  in_fresh_process([&] {
    for (int call = 0; call < 2; ++call) {
      std::vector<std::uint64_t> received(9);
      void* arguments[] = {received.data()};
      EXPECT_EQ(cudaLaunchKernel(reinterpret_cast<void*>(0x7f1200001000), dim3(1, 2, 3),
                                 dim3(4, 5, UINT_MAX), arguments, 0x100000001,
                                 reinterpret_cast<cudaStream_t>(0x7f1200002000)),
                cudaSuccess);
      EXPECT_EQ(received, (std::vector<std::uint64_t>{1, 2, 3, 4, 5, UINT_MAX, 0x7f1200001000,
                                                      0x100000001, 0x7f1200002000}));
      const auto channels = cudaCreateChannelDesc(8, 16, 32, -1, cudaChannelFormatKindFloat);
      EXPECT_EQ(channels.x + channels.y + channels.z + channels.w, 55);
      EXPECT_EQ(channels.f, cudaChannelFormatKindFloat);
    }
  });
}

TEST_F(Stubs, CharsFloatsAndComplexNumbersArriveWhole) {
  add("cuda", "cublas" + std::to_string(major_));
  in_fresh_process([&] {
    for (int call = 0; call < 2; ++call) {
      const float a = 7;
      const float b = 9;
      std::vector<float> received(12);
      cublasSgemm('n', '\xE9', 1, -2, 3, 0.5F, &a, 4, &b, 5, -0.25F, received.data(), 6);
      const float high_char = CHAR_MIN < 0 ? -23 : 233;
      EXPECT_EQ(received,
                (std::vector<float>{'n', high_char, 1, -2, 3, 4, 5, 6, 0.5, -0.25, 7, 9}));
      cuDoubleComplex number{};
      cublasZscal(1, make_cuDoubleComplex(1.5, -2.5), &number, 1);
      const cuDoubleComplex result = cublasZdotu(2, &number, 1, &number, 1);
      EXPECT_EQ(result.x, 3);
      EXPECT_EQ(result.y, -2.5);
    }
  });
}

TEST(Headers, FollowThePlatformsLongAndChar) {
  EXPECT_EQ(sizeof(long2), 2 * sizeof(long));
  EXPECT_EQ(alignof(long2), 2 * sizeof(long));
  EXPECT_EQ(sizeof(longlong2), 16U);
  EXPECT_EQ(sizeof(CUdeviceptr), 8U);
  EXPECT_EQ(sizeof(cuuint64_t), 8U);
  EXPECT_TRUE(std::is_signed_v<decltype(char2::x)>);
}

}  // namespace
