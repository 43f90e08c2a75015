// Written by cudalib-gen. Do not edit.
const Files nvvm_files[] = {
    {12, "libnvvm.so", "nvvm64_40_0.dll", "nvidia-cuda-nvcc-cu12", "", "nvidia/cuda_nvcc/nvvm/lib64:nvidia/cuda_nvcc/nvvm/bin:nvvm/lib64:nvvm/bin:nvvm/bin/x64"},
    {12, "libnvvm.so.4", "", "nvidia-cuda-nvcc-cu12", "", "nvidia/cuda_nvcc/nvvm/lib64:nvidia/cuda_nvcc/nvvm/bin:nvvm/lib64:nvvm/bin:nvvm/bin/x64"},
    {13, "libnvvm.so.4", "nvvm64_40_0.dll", "nvidia-nvvm", "cu13", "nvvm/lib64:nvvm/bin:nvvm/bin/x64"},
};
const StatusName nvvm_statuses[] = {
    {static_cast<int>(0), "NVVM_SUCCESS"},
    {static_cast<int>(1), "NVVM_ERROR_OUT_OF_MEMORY"},
    {static_cast<int>(2), "NVVM_ERROR_PROGRAM_CREATION_FAILURE"},
    {static_cast<int>(3), "NVVM_ERROR_IR_VERSION_MISMATCH"},
    {static_cast<int>(4), "NVVM_ERROR_INVALID_INPUT"},
    {static_cast<int>(5), "NVVM_ERROR_INVALID_PROGRAM"},
    {static_cast<int>(6), "NVVM_ERROR_INVALID_IR"},
    {static_cast<int>(7), "NVVM_ERROR_INVALID_OPTION"},
    {static_cast<int>(8), "NVVM_ERROR_NO_MODULE_IN_PROGRAM"},
    {static_cast<int>(9), "NVVM_ERROR_COMPILATION"},
    {static_cast<int>(10), "NVVM_ERROR_CANCELLED"},
};
extern const LibrarySpec nvvm;
const LibrarySpec nvvm{
    "nvvm",
    nvvm_files,
    {},
    {},
    {},
    {},
    "",
    "nvvmVersion",
    VersionStyle::major_minor,
    {"", "", 0, 0},
    nvvm_statuses,
    static_cast<int>(2),
    {
        {},
        {},
        {},
    },
    true,
    true,
    false,
    false,
    {1000, 10},
    {},
};
