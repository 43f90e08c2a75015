// Written by cudalib-gen. Do not edit.
const Files nppial_files[] = {
    {12, "libnppial.so.12", "nppial64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnppial.so.13", "nppial64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const nppial_dependencies[] = {"npp"};
extern const LibrarySpec nppial;
const LibrarySpec nppial{
    "nppial",
    nppial_files,
    nppial_dependencies,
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
