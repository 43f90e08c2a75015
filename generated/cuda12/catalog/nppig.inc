// Written by cudalib-gen. Do not edit.
const Files nppig_files[] = {
    {12, "libnppig.so.12", "nppig64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnppig.so.13", "nppig64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const nppig_dependencies[] = {"npp"};
extern const LibrarySpec nppig;
const LibrarySpec nppig{
    "nppig",
    nppig_files,
    nppig_dependencies,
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
