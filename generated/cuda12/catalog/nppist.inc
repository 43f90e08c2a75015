// Written by cudalib-gen. Do not edit.
const Files nppist_files[] = {
    {12, "libnppist.so.12", "nppist64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnppist.so.13", "nppist64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const nppist_dependencies[] = {"npp"};
extern const LibrarySpec nppist;
const LibrarySpec nppist{
    "nppist",
    nppist_files,
    nppist_dependencies,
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
