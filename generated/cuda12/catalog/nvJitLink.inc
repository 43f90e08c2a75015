// Written by cudalib-gen. Do not edit.
const Files nvJitLink_files[] = {
    {12, "libnvJitLink.so.12", "nvJitLink_120_0.dll", "nvidia-nvjitlink-cu12", "nvjitlink", ""},
    {13, "libnvJitLink.so.13", "nvJitLink_130_0.dll", "nvidia-nvjitlink", "cu13", ""},
};
extern const LibrarySpec nvJitLink;
const LibrarySpec nvJitLink{
    "nvJitLink",
    nvJitLink_files,
    {},
    {},
    {},
    {},
    "",
    "nvJitLinkVersion",
    VersionStyle::major_minor,
    {"", "", 0, 0},
    {},
    static_cast<int>(6),
    {
        {},
        {},
        {},
    },
    true,
    false,
    false,
    false,
    {1000, 10},
    {},
    false,
"0 NVJITLINK_SUCCESS\0"
"1 NVJITLINK_ERROR_UNRECOGNIZED_OPTION\0"
"2 NVJITLINK_ERROR_MISSING_ARCH\0"
"3 NVJITLINK_ERROR_INVALID_INPUT\0"
"4 NVJITLINK_ERROR_PTX_COMPILE\0"
"5 NVJITLINK_ERROR_NVVM_COMPILE\0"
"6 NVJITLINK_ERROR_INTERNAL\0"
"7 NVJITLINK_ERROR_THREADPOOL\0"
"8 NVJITLINK_ERROR_UNRECOGNIZED_INPUT\0"
"9 NVJITLINK_ERROR_FINALIZE\0"
    "",
};
