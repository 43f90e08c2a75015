// Written by cudalib-gen. Do not edit.
const Files nppitc_files[] = {
    {12, "libnppitc.so.12", "nppitc64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnppitc.so.13", "nppitc64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const nppitc_dependencies[] = {"npp"};
extern const LibrarySpec nppitc;
const LibrarySpec nppitc{
    "nppitc",
    nppitc_files,
    nppitc_dependencies,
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
