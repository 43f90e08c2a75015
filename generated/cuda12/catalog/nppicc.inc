// Written by cudalib-gen. Do not edit.
const Files nppicc_files[] = {
    {12, "libnppicc.so.12", "nppicc64_12.dll", "nvidia-npp-cu12", "npp", ""},
    {13, "libnppicc.so.13", "nppicc64_13.dll", "nvidia-npp", "cu13", ""},
};
const char* const nppicc_dependencies[] = {"npp"};
extern const LibrarySpec nppicc;
const LibrarySpec nppicc{
    "nppicc",
    nppicc_files,
    nppicc_dependencies,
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
