// Written by cudalib-gen. Do not edit.
const Files nvfatbin_files[] = {
    {12, "libnvfatbin.so.12", "nvfatbin_120_0.dll", "nvidia-nvfatbin-cu12", "nvfatbin", ""},
    {13, "libnvfatbin.so.13", "nvfatbin_130_0.dll", "nvidia-nvfatbin", "cu13", ""},
};
extern const LibrarySpec nvfatbin;
const LibrarySpec nvfatbin{
    "nvfatbin",
    nvfatbin_files,
    {},
    {},
    {},
    {},
    "",
    "nvFatbinVersion",
    VersionStyle::major_minor,
    {"", "", 0, 0},
    {},
    static_cast<int>(1),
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
"0 NVFATBIN_SUCCESS\0"
"1 NVFATBIN_ERROR_INTERNAL\0"
"2 NVFATBIN_ERROR_ELF_ARCH_MISMATCH\0"
"3 NVFATBIN_ERROR_ELF_SIZE_MISMATCH\0"
"4 NVFATBIN_ERROR_MISSING_PTX_VERSION\0"
"5 NVFATBIN_ERROR_NULL_POINTER\0"
"6 NVFATBIN_ERROR_COMPRESSION_FAILED\0"
"7 NVFATBIN_ERROR_COMPRESSED_SIZE_EXCEEDED\0"
"8 NVFATBIN_ERROR_UNRECOGNIZED_OPTION\0"
"9 NVFATBIN_ERROR_INVALID_ARCH\0"
"10 NVFATBIN_ERROR_INVALID_NVVM\0"
"11 NVFATBIN_ERROR_EMPTY_INPUT\0"
"12 NVFATBIN_ERROR_MISSING_PTX_ARCH\0"
"13 NVFATBIN_ERROR_PTX_ARCH_MISMATCH\0"
"14 NVFATBIN_ERROR_MISSING_FATBIN\0"
"15 NVFATBIN_ERROR_INVALID_INDEX\0"
"16 NVFATBIN_ERROR_IDENTIFIER_REUSE\0"
"17 NVFATBIN_ERROR_INTERNAL_PTX_OPTION\0"
    "",
};
