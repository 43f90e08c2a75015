// Written by cudalib-gen. Do not edit.
const Files cusolverMg_files[] = {
    {12, "libcusolverMg.so.11", "cusolverMg64_11.dll", "nvidia-cusolver-cu12", "cusolver", ""},
    {13, "libcusolverMg.so.12", "cusolverMg64_12.dll", "nvidia-cusolver", "cu13", ""},
};
const char* const cusolverMg_dependencies[] = {"cusolver", "cublas", "cublasLt", "cusparse", "nvJitLink"};
extern const LibrarySpec cusolverMg;
const LibrarySpec cusolverMg{
    "cusolverMg",
    cusolverMg_files,
    cusolverMg_dependencies,
    {},
    {},
    {},
    "",
    "",
    VersionStyle::output,
    {"", "", 0, 0},
    {},
    static_cast<int>(1),
    {
        {},
        {},
        {},
    },
    false,
    true,
    false,
    false,
    {1000, 100},
    {},
    false,
    "",
};
