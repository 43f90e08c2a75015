// Written by cudalib-gen. Do not edit.
const Files nvvm_files[] = {
    {12, "libnvvm.so", "nvvm64_40_0.dll", "nvidia-cuda-nvcc-cu12", "", "nvidia/cuda_nvcc/nvvm/lib64:nvidia/cuda_nvcc/nvvm/bin:nvvm/lib64:nvvm/bin:nvvm/bin/x64"},
    {12, "libnvvm.so.4", "", "nvidia-cuda-nvcc-cu12", "", "nvidia/cuda_nvcc/nvvm/lib64:nvidia/cuda_nvcc/nvvm/bin:nvvm/lib64:nvvm/bin:nvvm/bin/x64"},
    {13, "libnvvm.so.4", "nvvm64_40_0.dll", "nvidia-nvvm", "cu13", "nvvm/lib64:nvvm/bin:nvvm/bin/x64"},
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
    {},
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
    false,
"0 NVVM_SUCCESS\0"
"1 NVVM_ERROR_OUT_OF_MEMORY\0"
"2 NVVM_ERROR_PROGRAM_CREATION_FAILURE\0"
"3 NVVM_ERROR_IR_VERSION_MISMATCH\0"
"4 NVVM_ERROR_INVALID_INPUT\0"
"5 NVVM_ERROR_INVALID_PROGRAM\0"
"6 NVVM_ERROR_INVALID_IR\0"
"7 NVVM_ERROR_INVALID_OPTION\0"
"8 NVVM_ERROR_NO_MODULE_IN_PROGRAM\0"
"9 NVVM_ERROR_COMPILATION\0"
"10 NVVM_ERROR_CANCELLED\0"
    "",
};
