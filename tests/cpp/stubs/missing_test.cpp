// What a stub gives back when it has nothing to call, and what check() makes of a status.
#include <thread>

#include <cudalib/cuda.h>
#include <cudalib/cudnn.h>
#include <cudalib/cufft.h>
#include <cudalib/cudalib.hpp>

#include "stand_in.hpp"

namespace {

using Missing = WithStandIn;
using Check = WithStandIn;

template <class Status>
cudalib::Error error_from(Status status, const char* function = nullptr) {
  try {
    cudalib::check(status, function);
  } catch (const cudalib::Error& error) {
    return error;
  }
  return cudalib::Error("nothing was thrown");
}

TEST_F(Missing, ALibraryGivesItsOwnStatusAndLeavesOutputsAlone) {
  cufftHandle plan = 7;
  EXPECT_EQ(cufftPlan1d(&plan, 8, CUFFT_C2C, 1), CUFFT_SETUP_FAILED);
  EXPECT_EQ(plan, 7);
  EXPECT_TRUE(says(cudalib::last_error(), "can't load cufft"));
  EXPECT_TRUE(says(cudalib::last_error(), "pip install"));
}

TEST_F(Missing, AVersionIsZeroAndNeverAnErrorCode) {
  EXPECT_EQ(cudnnGetVersion(), 0U);
  EXPECT_TRUE(says(cudalib::last_error(), "can't load cudnn"));
}

TEST_F(Missing, AReturnedErrorStringIsTheReasonAndOutlivesTheNextFailure) {
  const char* text = cudnnGetErrorString(cudnnCreate(nullptr));
  cufftDestroy(0);
  EXPECT_TRUE(says(text, "can't load cudnn"));
}

TEST_F(Missing, AnErrorStringOutputIsTheReason) {
  const char* text = nullptr;
  EXPECT_NE(cuGetErrorString(CUDA_ERROR_UNKNOWN, &text), CUDA_SUCCESS);
  ASSERT_NE(text, nullptr);
  EXPECT_TRUE(says(text, "cuGetErrorString is not in"));
  EXPECT_NE(cuGetErrorName(CUDA_ERROR_UNKNOWN, nullptr), CUDA_SUCCESS);
}

TEST_F(Missing, TheReasonIsPerThread) {
  cufftDestroy(0);
  std::thread([] {
    EXPECT_EQ(cudalib::last_error(), "");
    cudnnGetVersion();
  }).join();
  EXPECT_TRUE(says(cudalib::last_error(), "cufft"));
}

TEST_F(Check, PassesSuccess) { EXPECT_NO_THROW(cudalib::check(cuInit(0))); }

TEST_F(Check, NamesTheLibraryTheStatusAndTheFunction) {
  const cudalib::Error error = error_from(cuInit(1), "cuInit");
  EXPECT_EQ(error.library(), "cuda");
  EXPECT_EQ(error.status(), 1);
  EXPECT_EQ(error.name(), "CUDA_ERROR_INVALID_VALUE");
  EXPECT_STREQ(error.what(), "cuInit failed with CUDA_ERROR_INVALID_VALUE (1)");
  EXPECT_EQ(error_from(CUFFT_INVALID_PLAN).name(), "CUFFT_INVALID_PLAN");
}

TEST_F(Check, GivesAStubsReasonWithThatStubsStatusOnly) {
  EXPECT_TRUE(says(error_from(cufftDestroy(0)).what(), "can't load cufft"));
  EXPECT_FALSE(says(error_from(cuInit(1)).what(), "cufft"));
}

}  // namespace
