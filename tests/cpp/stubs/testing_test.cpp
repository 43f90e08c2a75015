// No library is present for these.
#include <cudalib/testing.hpp>

#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cudalib/cu.hpp>
#include <cudalib/trace.hpp>

namespace {

using cudalib::testing::fail;
using cudalib::testing::replace;
using testing::HasSubstr;

char no_driver[] = "CUDALIB_CUDA_PATH=no such file";
[[maybe_unused]] const int applied = putenv(no_driver);

CUresult allocate(CUdeviceptr* pointer, std::size_t bytes) {
  *pointer = 0x1000 + bytes;
  return CUDA_SUCCESS;
}

CUresult try_to_allocate() {
  CUdeviceptr pointer = 0;
  return cuMemAlloc(&pointer, 1);
}

TEST(Testing, BothSpellingsReachTheCallable) {
  const auto replaced = replace("cuMemAlloc", allocate);
  CUdeviceptr pointer = 0;
  EXPECT_EQ(cuMemAlloc(&pointer, 16), CUDA_SUCCESS);
  EXPECT_EQ(pointer, 0x1010U);
  EXPECT_EQ(cudalib::cu::mem_alloc(32), 0x1020U);
  EXPECT_EQ(replaced.calls(), 2U);
}

TEST(Testing, SomeCallsPassAndSomeFail) {
  const auto replaced = replace("cuMemAlloc", allocate);
  const auto failing = fail("cuMemAlloc_v2", CUDA_ERROR_OUT_OF_MEMORY, 1, 2);
  EXPECT_EQ(try_to_allocate(), CUDA_SUCCESS);
  EXPECT_EQ(try_to_allocate(), CUDA_ERROR_OUT_OF_MEMORY);
  EXPECT_THROW(cudalib::cu::mem_alloc(1), cudalib::Error);
  EXPECT_EQ(try_to_allocate(), CUDA_SUCCESS);
}

TEST(Testing, TheFunctionIsMissingAgainAfterwards) {
  {
    const auto replaced = replace("cuMemAlloc", allocate);
    EXPECT_EQ(try_to_allocate(), CUDA_SUCCESS);
  }
  EXPECT_EQ(try_to_allocate(), CUDA_ERROR_SHARED_OBJECT_INIT_FAILED);
}

TEST(Testing, ANameCoversNoOtherFunction) {
  const auto shorter = fail("cuMem", CUDA_ERROR_OUT_OF_MEMORY);
  const auto longer = fail("cuMemAllocHost", CUDA_ERROR_OUT_OF_MEMORY);
  EXPECT_EQ(try_to_allocate(), CUDA_ERROR_SHARED_OBJECT_INIT_FAILED);
  EXPECT_EQ(shorter.calls() + longer.calls(), 0U);
}

TEST(Testing, InsideTheCallableTheFunctionIsTheOneBefore) {
  const auto first = replace("cuMemAlloc", allocate);
  const auto doubled = replace("cuMemAlloc", [](CUdeviceptr* pointer, std::size_t bytes) {
    return cuMemAlloc(pointer, 2 * bytes);
  });
  EXPECT_EQ(cudalib::cu::mem_alloc(8), 0x1010U);
}

TEST(Testing, ACallableOfAnotherShapeIsNotCalled) {
  const auto replaced = replace("cuMemAlloc", [](int) -> CUresult { std::abort(); });
  EXPECT_NE(try_to_allocate(), CUDA_SUCCESS);
  EXPECT_THAT(cudalib::last_error(), HasSubstr("dptr:ptr bytesize:u64"));
}

TEST(Testing, AnExceptionFailsTheCall) {
  const auto replaced =
      replace("cuInit", [](unsigned) -> CUresult { throw std::logic_error("no"); });
  EXPECT_NE(cuInit(0), CUDA_SUCCESS);
  EXPECT_EQ(cudalib::last_error(), "cuInit was replaced, and that failed: no");
}

TEST(Testing, ATraceShowsTheReplacedCall) {
  cudalib::trace::Recorder recorder(10, false);
  const auto failing = fail("cuInit", CUDA_ERROR_NO_DEVICE);
  cuInit(0);
  EXPECT_EQ(recorder.calls().at(0).status, CUDA_ERROR_NO_DEVICE);
}

TEST(Testing, ReplacementsComeAndGoWhileThreadsCall) {
  const auto replaced = replace("cuMemAlloc", allocate);
  std::vector<std::thread> threads(3);
  for (std::thread& thread : threads) {
    thread = std::thread([] {
      for (int i = 0; i < 500; ++i) {
        const auto failing = fail("cuMemAlloc", CUDA_ERROR_OUT_OF_MEMORY);
        EXPECT_EQ(try_to_allocate(), CUDA_ERROR_OUT_OF_MEMORY);
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(try_to_allocate(), CUDA_SUCCESS);
}

}  // namespace
