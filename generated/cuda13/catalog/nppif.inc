// Written by cudalib-gen. Do not edit.
const Files nppif_files[] = {
    {12, "libnppif.so.12", "nppif64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnppif.so.13", "nppif64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const nppif_dependencies[] = {"npp"};
extern const LibrarySpec nppif;
const LibrarySpec nppif{
    "nppif",
    nppif_files,
    nppif_dependencies,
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
