// Written by cudalib-gen. Do not edit.
const Files mathdx_files[] = {
    {12, "libmathdx.so.0", "mathdx64_0.dll", "nvidia-libmathdx-cu12", "cu12", ""},
    {13, "libmathdx.so.0", "mathdx64_0.dll", "nvidia-libmathdx-cu13", "cu13", ""},
};
const char* const mathdx_dependencies[] = {"nvrtc"};
const StatusName mathdx_statuses[] = {
    {static_cast<int>(0), "COMMONDX_SUCCESS"},
    {static_cast<int>(1), "COMMONDX_INVALID_VALUE"},
    {static_cast<int>(2), "COMMONDX_INTERNAL_ERROR"},
    {static_cast<int>(3), "COMMONDX_COMPILATION_ERROR"},
    {static_cast<int>(4), "COMMONDX_CUFFT_ERROR"},
};
extern const LibrarySpec mathdx;
const LibrarySpec mathdx{
    "mathdx",
    mathdx_files,
    mathdx_dependencies,
    {},
    {},
    {},
    "",
    "mathdxGetVersion",
    VersionStyle::output,
    {"", "", 0, 0},
    mathdx_statuses,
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
    {1000, 100},
    {},
};
