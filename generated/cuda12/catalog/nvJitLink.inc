// Written by cudalib-gen. Do not edit.
const Files nvJitLink_files[] = {
    {12, "libnvJitLink.so.12", "nvJitLink_120_0.dll", "nvidia-nvjitlink-cu12", "nvjitlink", ""},
    {13, "libnvJitLink.so.13", "nvJitLink_130_0.dll", "nvidia-nvjitlink", "cu13", ""},
};
const StatusName nvJitLink_statuses[] = {
    {static_cast<int>(0), "NVJITLINK_SUCCESS"},
    {static_cast<int>(1), "NVJITLINK_ERROR_UNRECOGNIZED_OPTION"},
    {static_cast<int>(2), "NVJITLINK_ERROR_MISSING_ARCH"},
    {static_cast<int>(3), "NVJITLINK_ERROR_INVALID_INPUT"},
    {static_cast<int>(4), "NVJITLINK_ERROR_PTX_COMPILE"},
    {static_cast<int>(5), "NVJITLINK_ERROR_NVVM_COMPILE"},
    {static_cast<int>(6), "NVJITLINK_ERROR_INTERNAL"},
    {static_cast<int>(7), "NVJITLINK_ERROR_THREADPOOL"},
    {static_cast<int>(8), "NVJITLINK_ERROR_UNRECOGNIZED_INPUT"},
    {static_cast<int>(9), "NVJITLINK_ERROR_FINALIZE"},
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
    nvJitLink_statuses,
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
};
