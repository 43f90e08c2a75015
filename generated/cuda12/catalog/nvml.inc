// Written by cudalib-gen. Do not edit.
const Files nvml_files[] = {
    {12, "libnvidia-ml.so.1", "nvml.dll", "", "", ""},
    {13, "libnvidia-ml.so.1", "nvml.dll", "", "", ""},
};
const char* const nvml_preferred_folders[] = {"/usr/lib/wsl/lib", "%ProgramFiles%/NVIDIA Corporation/NVSMI"};
const char* const nvml_gpu_list[] = {"nvmlInit_v2", "nvmlDeviceGetCount_v2", "nvmlDeviceGetHandleByIndex_v2", "nvmlDeviceGetUUID", "nvmlShutdown"};
extern const LibrarySpec nvml;
const LibrarySpec nvml{
    "nvml",
    nvml_files,
    {},
    {},
    {},
    nvml_preferred_folders,
    "It comes with NVIDIA's driver.",
    "",
    VersionStyle::none,
    {"", "", 0, 0},
    {},
    static_cast<int>(12),
    {
        {},
        {},
        {},
    },
    true,
    true,
    false,
    false,
    {10000, 100},
    nvml_gpu_list,
    false,
"0 NVML_SUCCESS\0"
"1 NVML_ERROR_UNINITIALIZED\0"
"2 NVML_ERROR_INVALID_ARGUMENT\0"
"3 NVML_ERROR_NOT_SUPPORTED\0"
"4 NVML_ERROR_NO_PERMISSION\0"
"5 NVML_ERROR_ALREADY_INITIALIZED\0"
"6 NVML_ERROR_NOT_FOUND\0"
"7 NVML_ERROR_INSUFFICIENT_SIZE\0"
"8 NVML_ERROR_INSUFFICIENT_POWER\0"
"9 NVML_ERROR_DRIVER_NOT_LOADED\0"
"10 NVML_ERROR_TIMEOUT\0"
"11 NVML_ERROR_IRQ_ISSUE\0"
"12 NVML_ERROR_LIBRARY_NOT_FOUND\0"
"13 NVML_ERROR_FUNCTION_NOT_FOUND\0"
"14 NVML_ERROR_CORRUPTED_INFOROM\0"
"15 NVML_ERROR_GPU_IS_LOST\0"
"16 NVML_ERROR_RESET_REQUIRED\0"
"17 NVML_ERROR_OPERATING_SYSTEM\0"
"18 NVML_ERROR_LIB_RM_VERSION_MISMATCH\0"
"19 NVML_ERROR_IN_USE\0"
"20 NVML_ERROR_MEMORY\0"
"21 NVML_ERROR_NO_DATA\0"
"22 NVML_ERROR_VGPU_ECC_NOT_SUPPORTED\0"
"23 NVML_ERROR_INSUFFICIENT_RESOURCES\0"
"24 NVML_ERROR_FREQ_NOT_SUPPORTED\0"
"25 NVML_ERROR_ARGUMENT_VERSION_MISMATCH\0"
"26 NVML_ERROR_DEPRECATED\0"
"27 NVML_ERROR_NOT_READY\0"
"28 NVML_ERROR_GPU_NOT_FOUND\0"
"29 NVML_ERROR_INVALID_STATE\0"
"999 NVML_ERROR_UNKNOWN\0"
    "",
};
