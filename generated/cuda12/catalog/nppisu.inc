// Written by cudalib-gen. Do not edit.
const Files nppisu_files[] = {
    {12, "libnppisu.so.12", "nppisu64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnppisu.so.13", "nppisu64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const nppisu_dependencies[] = {"npp"};
extern const LibrarySpec nppisu;
const LibrarySpec nppisu{
    "nppisu",
    nppisu_files,
    nppisu_dependencies,
    {},
    {},
    {},
    "",
    "",
    VersionStyle::returned_parts,
    {"", "", 0, 0},
    {},
    static_cast<int>(-2),
    {
        {},
        {},
        {},
    },
    false,
    true,
    false,
    true,
    {10000, 100},
    {},
    false,
    "",
};
