// Entries are swapped while other threads call through them.
#include <atomic>
#include <thread>
#include <vector>

#include <cudalib/cuda.h>
#include <cudalib/cufft.h>
#include <cudalib/cudalib.hpp>
#include <cudalib/detail/symbol.hpp>

#include "stand_in.hpp"

namespace {

using cudalib::detail::set_interceptor;
using cudalib::detail::Symbol;
using cudalib::detail::Word;

using Races = WithStandIn;
using Interceptor = WithStandIn;

constexpr int thread_count = 8;
std::atomic<int> intercepted{0};
std::atomic<const char*> last_name{""};

void count(Symbol& symbol, const Word* arguments, void* result) noexcept {
  ++intercepted;
  last_name = symbol.name;
  symbol.thunk(symbol.function, arguments, result);
}

template <class Work>
void at_once(Work work) {
  std::atomic<int> waiting{thread_count};
  std::vector<std::thread> threads;
  threads.reserve(thread_count);
  for (int index = 0; index < thread_count; ++index) {
    threads.emplace_back([&, index] {
      for (--waiting; waiting > 0;) std::this_thread::yield();
      work(index);
    });
  }
  for (std::thread& thread : threads) thread.join();
}

TEST_F(Races, FirstCallsAllGetTheirAnswers) {
  at_once([](int index) {
    CUdevice device = 0;
    EXPECT_EQ(cuDeviceGet(&device, index), CUDA_SUCCESS);
    EXPECT_EQ(device, index + 100);
    EXPECT_NE(cufftDestroy(0), CUFFT_SUCCESS);
    EXPECT_TRUE(says(cudalib::last_error(), "cufft"));
  });
}

TEST_F(Races, CallsSurviveTheInterceptorComingAndGoing) {
  const auto ask = [](int device) {
    int value = 0;
    EXPECT_EQ(cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, device), CUDA_SUCCESS);
    EXPECT_EQ(value, 10000 + device);
  };
  at_once([&](int index) {
    for (int round = 0; round < 1000; ++round) {
      if (index < 2) set_interceptor(round % 2 == 0 ? count : nullptr);
      ask(index);
    }
  });
  intercepted = 0;
  ask(0);
  EXPECT_EQ(intercepted, 0);
}

TEST_F(Interceptor, SeesResolvedAndFirstCallsUntilItIsRemoved) {
  ASSERT_EQ(cuInit(0), CUDA_SUCCESS);
  intercepted = 0;
  set_interceptor(count);
  EXPECT_EQ(cuInit(1), CUDA_ERROR_INVALID_VALUE);
  EXPECT_STREQ(last_name, "cuInit");
  int version = 0;
  EXPECT_EQ(cuDriverGetVersion(&version), CUDA_SUCCESS);
  EXPECT_EQ(version, 13070);
  EXPECT_NE(cuCtxSynchronize(), CUDA_SUCCESS);  // missing, so there is nothing to intercept
  EXPECT_EQ(intercepted, 2);

  set_interceptor(nullptr);
  EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
  EXPECT_EQ(cuDriverGetVersion(&version), CUDA_SUCCESS);
  EXPECT_EQ(intercepted, 2);
}

}  // namespace
