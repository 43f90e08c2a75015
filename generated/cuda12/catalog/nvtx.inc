// Written by cudalib-gen. Do not edit.
const Files nvtx_files[] = {
    {12, "libnvtx3interop.so.1", "", "nvidia-nvtx-cu12", "nvtx", ""},
    {12, "libnvToolsExt.so.1", "", "nvidia-nvtx-cu12", "nvtx", ""},
    {12, "", "nvToolsExt64_1.dll", "nvidia-nvtx-cu12", "nvtx", ""},
    {13, "libnvtx3interop.so.1", "", "nvidia-nvtx", "cu13", ""},
};
extern const LibrarySpec nvtx;
const LibrarySpec nvtx{
    "nvtx",
    nvtx_files,
    {},
    {},
    {},
    {},
    "",
    "",
    VersionStyle::none,
    {"", "", 0, 0},
    {},
    static_cast<int>(0),
    {
        {},
        {},
        {},
    },
    true,
    true,
    true,
    false,
    {10000, 100},
    {},
    false,
    "",
};
