/* Written by cudalib-gen. Do not edit. */
#undef NVSHMEM_TEAMS_MIN
#define NVSHMEM_TEAMS_MIN NVSHMEM_TEAMS_MIN_differs_between_CUDA_12_and_13
