// Written by cudalib-gen. Do not edit.
const Files npps_files[] = {
    {12, "libnpps.so.12", "npps64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnpps.so.13", "npps64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const npps_dependencies[] = {"npp"};
extern const LibrarySpec npps;
const LibrarySpec npps{
    "npps",
    npps_files,
    npps_dependencies,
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
