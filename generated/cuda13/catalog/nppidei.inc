// Written by cudalib-gen. Do not edit.
const Files nppidei_files[] = {
    {12, "libnppidei.so.12", "nppidei64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnppidei.so.13", "nppidei64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const nppidei_dependencies[] = {"npp"};
extern const LibrarySpec nppidei;
const LibrarySpec nppidei{
    "nppidei",
    nppidei_files,
    nppidei_dependencies,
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
