// Written by cudalib-gen. Do not edit.
const Files mathdx_files[] = {
    {12, "libmathdx.so.0", "mathdx64_0.dll", "nvidia-libmathdx-cu12", "cu12", ""},
    {13, "libmathdx.so.0", "mathdx64_0.dll", "nvidia-libmathdx-cu13", "cu13", ""},
};
const char* const mathdx_dependencies[] = {"nvrtc"};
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
    {1000, 100},
    {},
    false,
"0 COMMONDX_SUCCESS\0"
"1 COMMONDX_INVALID_VALUE\0"
"2 COMMONDX_INTERNAL_ERROR\0"
"3 COMMONDX_COMPILATION_ERROR\0"
"4 COMMONDX_CUFFT_ERROR\0"
    "",
};
