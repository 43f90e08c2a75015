// The C++ API, on a GPU or on the emulator.
#include <complex>
#include <numeric>
#include <thread>
#include <vector>

#include <gtest/gtest.h>
#include <cudalib/compute.hpp>

#include "compute/memory/block.hpp"

namespace cudalib::compute {
namespace {

using Floats = std::vector<float>;

class Device : public testing::Test {
 protected:
  void SetUp() override {
    if (device_count() == 0) GTEST_SKIP() << "no GPU: " << last_error();
    clear_caches();
  }

  void TearDown() override { set_cache_limits({}); }
};

void expect_near(const ArrayRef& actual, const Floats& expected) {
  const Floats values = to_vector<float>(actual);
  ASSERT_EQ(values.size(), expected.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    EXPECT_NEAR(values[index], expected[index], 1e-4) << index;
  }
}

CUcontext current_handle() {
  CUcontext handle = nullptr;
  check(cuCtxGetCurrent(&handle));
  return handle;
}

TEST_F(Device, Transforms) {
  const Floats signal{1, 2, 3, 4};
  const Array spectrum = fft(signal);
  EXPECT_LT(std::abs(spectrum.data_as<std::complex<float>>()[1] - std::complex(-2.F, 2.F)), 1e-5);
  expect_near(irfft(rfft(signal, Memory::device)), signal);
  const Floats difference{1, -1};
  expect_near(fftconvolve2d(host_ref(signal.data(), {2, 2}), host_ref(difference.data(), {2, 1})),
              {2, 2});
}

TEST_F(Device, ATransformAndAProductGoWhereTheyAreTold) {
  const std::vector<double> values{1, 2, 3, 4};
  const Array matrix = to_device(host_ref(values.data(), {2, 2}));
  const Array out({1, 2}, Dtype::complex128, Memory::device);
  const auto stream = cu::stream_create(CU_STREAM_NON_BLOCKING);
  transform(Fft::forward, matrix, {Shape{0}, Shape{1}, Norm::ortho}, Destination(out).on(stream));
  EXPECT_EQ(to_vector<std::complex<double>>(out), (std::vector<std::complex<double>>{1, 2}));
  EXPECT_EQ(to_vector<double>(matmul(matrix, matrix.ref().transposed(), Memory::device)),
            (std::vector<double>{5, 11, 11, 25}));
  EXPECT_THROW(matmul(matrix, matrix, matrix), std::invalid_argument);
}

TEST_F(Device, LinearAlgebra) {
  const Floats values{1, 2, 3, 4, 5, 6};
  const Array matrix = to_device(host_ref(values.data(), {2, 3}));
  expect_near(sgemm(matrix, matrix.ref().transposed()), {14, 32, 32, 77});
  expect_near(saxpy(values, values, -2), {-1, -2, -3, -4, -5, -6});
  EXPECT_EQ(sdot(values, device_ref(matrix.data_as<float>(), {6})), 91);
}

TEST_F(Device, LargeCopiesFromManyThreads) {
  const auto round_trip = [](int first) {
    std::vector<int> values(1000003);
    std::iota(values.begin(), values.end(), first);
    for (int round = 0; round < 3; ++round) {
      EXPECT_TRUE(to_vector<int>(to_device(values)) == values);
    }
  };
  std::vector<std::thread> threads(4);
  int first = 0;
  for (std::thread& thread : threads) thread = std::thread(round_trip, ++first);
  for (std::thread& thread : threads) thread.join();
}

TEST_F(Device, APoolLendsABlockToOneUserAtATime) {
  const ContextScope scope;
  auto first = detail::device_block(scope.context(), 10000);
  const std::byte* address = first->data;
  const auto second = detail::device_block(scope.context(), 10000);
  EXPECT_NE(second->data, address);
  first.reset();
  EXPECT_EQ(detail::device_block(scope.context(), 9999)->data, address);
}

TEST_F(Device, APoolFreesTheLongestIdleFirst) {
  CacheLimits limits;
  limits.idle_device_bytes = 5000;
  set_cache_limits(limits);
  for (const std::int64_t bytes : {2048, 1024, 3072, 8192}) Array({bytes}, Dtype::uint8).data();
  EXPECT_EQ(cache_usage().device_bytes, 1024U + 3072U);
}

TEST_F(Device, TheCallersContextIsLeftAlone) {
  std::thread([array = Array({100}, Dtype::float32)]() mutable {
    array = fft(array, Memory::device);
    clear_caches();
    EXPECT_EQ(current_handle(), nullptr);
  }).join();
  EXPECT_EQ(cache_usage().device_bytes, cache_usage().idle_device_bytes);
}

TEST_F(Device, AThreadThatGaveUpItsContextIsLentOne) {
  std::thread([] {
    const Context context = Context::activate();
    ASSERT_EQ(Context::current(), context);
    CUcontext popped = nullptr;
    check(cuCtxPopCurrent(&popped));
    const ContextScope scope;
    EXPECT_EQ(current_handle(), context.handle());
  }).join();
}

TEST_F(Device, AResetEndsAContextsLife) {
  const Context before = Context::current();
  const Array array({4}, Dtype::float32);
  check(cuDevicePrimaryCtxReset(0));
  EXPECT_FALSE(before.alive());
  EXPECT_NE(Context::current(), before);
  EXPECT_FALSE(before.alive());
  EXPECT_THROW(to_host(array), Error);
}

TEST_F(Device, TooLittleMemory) {
  EXPECT_THROW(Array({1'000'000'000'000'000}, Dtype::uint8), OutOfMemory);
  EXPECT_EQ(cache_usage().device_bytes, 0U);
}

TEST_F(Device, HostMemoryPosingAsDeviceMemoryIsRefused) {
  Floats values(8);
  EXPECT_THROW(fft(device_ref(values.data(), {8})), std::invalid_argument);
}

}  // namespace
}  // namespace cudalib::compute
