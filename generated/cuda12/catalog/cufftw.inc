// Written by cudalib-gen. Do not edit.
const Files cufftw_files[] = {
    {12, "libcufftw.so.11", "cufftw64_11.dll", "nvidia-cufft-cu12", "cufft", ""},
    {13, "libcufftw.so.12", "cufftw64_12.dll", "nvidia-cufft", "cu13", ""},
};
const char* const cufftw_dependencies[] = {"cufft"};
extern const LibrarySpec cufftw;
const LibrarySpec cufftw{
    "cufftw",
    cufftw_files,
    cufftw_dependencies,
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
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
    false,
    "",
};
