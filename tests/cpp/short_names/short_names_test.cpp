#include <complex>
#include <cstdlib>

#include <gtest/gtest.h>

#include <cudalib/cublas.hpp>
#include <cudalib/cudnn.hpp>
#include <cudalib/cufft.hpp>
#include <cudalib/driver.hpp>
#include <cudalib/nvrtc.hpp>

#include "stand_in.hpp"

namespace cudalib {
namespace {

class ShortNames : public testing::Test {
 protected:
  static Seen& start() {
    setenv("CUDALIB_ONLY_PATH", "1", 1);
    for (const char* name : {"CUDA", "CUBLAS", "CUFFT", "NVRTC"}) {
      setenv((std::string("CUDALIB_") + name + "_PATH").c_str(), STAND_IN, 1);
    }
    return *static_cast<Seen*>(get_lib("cufft").symbol("seen")) = {};
  }

  template <class T>
  T alpha() const {
    T value;
    std::memcpy(static_cast<void*>(&value), seen.alpha, sizeof value);
    return value;
  }

  static void scale(Number alpha, cudaDataType type) {
    cublas::scal_ex(nullptr, 1, alpha, type, nullptr, type, 1, type);
  }

  Seen& seen = start();
};

template <class Handle>
Handle numbered(std::intptr_t number) {
  return reinterpret_cast<Handle>(number);
}

using Plan = Owned<cufftHandle>;
static_assert(!std::is_copy_constructible_v<Plan> && !std::is_copy_assignable_v<Plan>);
static_assert(std::is_nothrow_move_constructible_v<Plan> && std::is_nothrow_destructible_v<Plan>);
static_assert(std::is_same_v<decltype(cublas::get_stream(nullptr)), cudaStream_t>,
              "it is borrowed");

TEST_F(ShortNames, AHandleIsDestroyedOnceThoughItIsZeroAndThatFails) {
  {
    Plan plan = cufft::plan1d(8, CUFFT_C2C, 1);
    const Plan moved = std::move(plan);
    EXPECT_EQ(cufftHandle{moved}, 0);
    EXPECT_TRUE(moved);
  }
  EXPECT_EQ(seen.destroyed_plans, 1);
}

TEST_F(ShortNames, AssigningDestroysTheEarlierHandle) {
  Plan plan = cufft::plan1d(8, CUFFT_C2C, 1);
  plan = cufft::plan1d(8, CUFFT_C2C, 1);
  EXPECT_EQ(plan.get(), 1);
  EXPECT_EQ(seen.destroyed_plans, 1);
}

TEST_F(ShortNames, AReleasedHandleIsLeftAlone) {
  cufft::plan1d(8, CUFFT_C2C, 1).release();
  EXPECT_EQ(seen.destroyed_plans, 0);
}

TEST_F(ShortNames, DestroyingByNameEndsOwnershipAndReportsFailure) {
  {
    Plan plan = cufft::plan1d(8, CUFFT_C2C, 1);
    EXPECT_THROW(cufft::destroy(plan), Error);
  }
  EXPECT_EQ(seen.destroyed_plans, 1);
}

TEST_F(ShortNames, AHandleMayBeDestroyedThroughAPointer) {
  nvrtc::create_program("", "", 0, nullptr, nullptr);
  EXPECT_EQ(seen.programs, 0);
}

TEST_F(ShortNames, AFailureIsThrownAndMakesNoHandle) {
  try {
    cufft::plan1d(0, CUFFT_C2C, 1);
    FAIL();
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(), "cufftPlan1d failed with CUFFT_INVALID_SIZE (8)");
    EXPECT_EQ(error.library(), "cufft");
  }
  EXPECT_EQ(seen.destroyed_plans, 0);
}

TEST_F(ShortNames, WhatIsMissingIsThrownAsSuch) {
  EXPECT_THROW(cudnn::create(), LibraryNotFound);
  EXPECT_THROW(cudnn::get_version(), LibraryNotFound);
  EXPECT_THROW(cufft::get_version(), SymbolNotFound);
}

TEST_F(ShortNames, SeveralOutputsHaveNames) {
  const auto version = nvrtc::version();
  EXPECT_EQ(std::pair(version.major, version.minor), std::pair(13, 5));
}

TEST_F(ShortNames, TextEndsAtZeroAndBytesDoNot) {
  EXPECT_EQ(nvrtc::get_ptx(nullptr), "a");
  EXPECT_EQ(nvrtc::get_cubin(nullptr), std::string("a\0c\0", 4));
  EXPECT_EQ(driver::device_get_name(64, 0), "Stand-in");
  EXPECT_EQ(driver::device_get_name(5, 0), "Stand");
}

TEST_F(ShortNames, AListIsAskedForItsLength) {
  const std::vector nodes{numbered<CUgraphNode>(1), numbered<CUgraphNode>(2)};
  EXPECT_EQ(cu::graph_get_nodes(numbered<CUgraph>(2)), nodes);
  EXPECT_TRUE(cu::graph_get_nodes(nullptr).empty());
}

TEST_F(ShortNames, NotReadyIsAnAnswer) {
  EXPECT_TRUE(cu::stream_query(nullptr));
  EXPECT_FALSE(cu::stream_query(numbered<CUstream>(CUDA_ERROR_NOT_READY)));
  EXPECT_THROW(cu::stream_query(numbered<CUstream>(CUDA_ERROR_INVALID_VALUE)), Error);
}

TEST_F(ShortNames, ScalarsAreValuesInAnyPointerMode) {
  seen.pointer_mode = CUBLAS_POINTER_MODE_DEVICE;
  cublas::sscal(nullptr, 1, 3, nullptr, 1);
  EXPECT_EQ(alpha<float>(), 3);
  EXPECT_EQ(seen.mode_during_call, CUBLAS_POINTER_MODE_HOST);
  EXPECT_EQ(cublas::sdot(nullptr, 1, nullptr, 1, nullptr, 1), 2.5);
  EXPECT_EQ(seen.mode_during_call, CUBLAS_POINTER_MODE_HOST);
  EXPECT_THROW(cublas::sscal(nullptr, -1, 3, nullptr, 1), Error);
  EXPECT_EQ(seen.pointer_mode, CUBLAS_POINTER_MODE_DEVICE);
}

TEST_F(ShortNames, ANumberTakesTheTypeThatAnArgumentNames) {
  scale(1.5, CUDA_R_32F);
  EXPECT_EQ(alpha<float>(), 1.5);
  scale(-2, CUDA_R_64F);
  EXPECT_EQ(alpha<double>(), -2);
  scale(1.0F, CUDA_R_16F);
  EXPECT_EQ(alpha<std::uint16_t>(), 0x3C00);
  scale(-7, CUDA_R_32I);
  EXPECT_EQ(alpha<int>(), -7);
  scale({1, 2}, CUDA_C_32F);
  EXPECT_EQ(alpha<std::complex<float>>(), std::complex<float>(1, 2));
  scale(std::complex<float>(3, 4), CUDA_C_64F);
  EXPECT_EQ(alpha<std::complex<double>>(), std::complex<double>(3, 4));
  scale(make_cuComplex(5, 6), CUDA_C_64F);
  EXPECT_EQ(alpha<std::complex<double>>(), std::complex<double>(5, 6));
}

TEST_F(ShortNames, ANumberThatDoesNotFitIsRefused) {
  EXPECT_THROW(scale({1, 2}, CUDA_R_32F), std::invalid_argument);
  EXPECT_THROW(scale(0.5, CUDA_R_32I), std::invalid_argument);
  EXPECT_THROW(scale(1e9, CUDA_R_16F), std::invalid_argument);
  EXPECT_THROW(scale(1, CUDA_R_4I), std::invalid_argument);
}

}  // namespace
}  // namespace cudalib
