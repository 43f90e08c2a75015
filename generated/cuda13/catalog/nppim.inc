// Written by cudalib-gen. Do not edit.
const Files nppim_files[] = {
    {12, "libnppim.so.12", "nppim64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnppim.so.13", "nppim64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const nppim_dependencies[] = {"npp"};
extern const LibrarySpec nppim;
const LibrarySpec nppim{
    "nppim",
    nppim_files,
    nppim_dependencies,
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
