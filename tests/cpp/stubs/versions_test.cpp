// Each name reaches the symbol that its header means.
#include <cudalib/cuda.h>
#include <cudalib/nccl.h>
#include <cudalib/nvJitLink.h>
#include <cudalib/cudalib.hpp>

#include "stand_in.hpp"
#include "versioned.hpp"

CUresult priority_with_per_thread_stream(int* priority);

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" decltype(nvJitLinkGetErrorLogSize) VERSIONED(nvJitLinkGetErrorLogSize, MAJOR, 0),
    VERSIONED(nvJitLinkGetErrorLogSize, MAJOR, 4), VERSIONED(nvJitLinkGetErrorLogSize, MAJOR, 19);
// NOLINTEND(bugprone-reserved-identifier)

namespace {

using Versions = WithStandIn;

TEST_F(Versions, AnOldDriverServesWhatItHas) {
  EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
  EXPECT_EQ(cuCtxSynchronize(), CUDA_ERROR_SHARED_OBJECT_INIT_FAILED);
  for (const char* part : {"cuCtxSynchronize", "stubs_stand_in", "13070"}) {
    EXPECT_TRUE(says(cudalib::last_error(), part));
  }
  EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
}

TEST_F(Versions, TotalMemoryComesFromTheSuffixedSymbol) {
  std::size_t bytes = 0;
  ASSERT_EQ(cuDeviceTotalMem(&bytes, 0), CUDA_SUCCESS);
  EXPECT_EQ(bytes, 80ULL << 30);
}

TEST_F(Versions, AVariantThatNoMacroRenamesToKeepsItsOwnSignature) {
  CUdevice device = 0;
  ASSERT_EQ(cuCtxGetDevice(&device), CUDA_SUCCESS);
  EXPECT_EQ(device, 3);
#if CUDA_VERSION >= 13000
  ASSERT_EQ(cuCtxGetDevice_v2(&device, reinterpret_cast<CUcontext>(5)), CUDA_SUCCESS);
  EXPECT_EQ(device, 5);
#endif
}

TEST_F(Versions, NvJitLinkServesTheHeaderOfAnyMinor) {
  for (auto* function : {nvJitLinkGetErrorLogSize, VERSIONED(nvJitLinkGetErrorLogSize, MAJOR, 0),
                         VERSIONED(nvJitLinkGetErrorLogSize, MAJOR, 4),
                         VERSIONED(nvJitLinkGetErrorLogSize, MAJOR, 19)}) {
    std::size_t size = 0;
    EXPECT_EQ(function(nullptr, &size), NVJITLINK_SUCCESS);
    EXPECT_EQ(size, 77U);
  }
}

TEST_F(Versions, EachFileReachesItsOwnDefaultStream) {
  int legacy = 0;
  int per_thread = 0;
  ASSERT_EQ(cuStreamGetPriority(nullptr, &legacy), CUDA_SUCCESS);
  ASSERT_EQ(priority_with_per_thread_stream(&per_thread), CUDA_SUCCESS);
  EXPECT_EQ(legacy, 1);
  EXPECT_EQ(per_thread, 2);
}

#ifndef _WIN32  // which has no NCCL
TEST_F(Versions, ADefaultNcclConfigIsTheHeadersEvenWithANewerLibrary) {
  ASSERT_GT(cudalib::get_lib("nccl").version(), NCCL_VERSION_CODE);
  ncclConfig_t config = NCCL_CONFIG_INITIALIZER;
  ncclConfig_t seen = {};
  ASSERT_EQ(ncclCommSplit(nullptr, 0, 0, reinterpret_cast<ncclComm_t*>(&seen), &config),
            ncclSuccess);
  EXPECT_EQ(seen.size, sizeof config);
  EXPECT_EQ(seen.magic, 0xcafebeefU);
  EXPECT_EQ(seen.version, unsigned{NCCL_VERSION_CODE});
  EXPECT_EQ(config.blocking, NCCL_CONFIG_UNDEF_INT);
}
#endif

}  // namespace
