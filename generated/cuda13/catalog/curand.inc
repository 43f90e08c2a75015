// Written by cudalib-gen. Do not edit.
const Files curand_files[] = {
    {12, "libcurand.so.10", "curand64_10.dll", "nvidia-curand-cu12", "curand", ""},
    {13, "libcurand.so.10", "curand64_10.dll", "nvidia-curand", "cu13", ""},
};
const StatusName curand_statuses[] = {
    {static_cast<int>(0), "CURAND_STATUS_SUCCESS"},
    {static_cast<int>(100), "CURAND_STATUS_VERSION_MISMATCH"},
    {static_cast<int>(101), "CURAND_STATUS_NOT_INITIALIZED"},
    {static_cast<int>(102), "CURAND_STATUS_ALLOCATION_FAILED"},
    {static_cast<int>(103), "CURAND_STATUS_TYPE_ERROR"},
    {static_cast<int>(104), "CURAND_STATUS_OUT_OF_RANGE"},
    {static_cast<int>(105), "CURAND_STATUS_LENGTH_NOT_MULTIPLE"},
    {static_cast<int>(106), "CURAND_STATUS_DOUBLE_PRECISION_REQUIRED"},
    {static_cast<int>(201), "CURAND_STATUS_LAUNCH_FAILURE"},
    {static_cast<int>(202), "CURAND_STATUS_PREEXISTING_FAILURE"},
    {static_cast<int>(203), "CURAND_STATUS_INITIALIZATION_FAILED"},
    {static_cast<int>(204), "CURAND_STATUS_ARCH_MISMATCH"},
    {static_cast<int>(999), "CURAND_STATUS_INTERNAL_ERROR"},
};
extern const LibrarySpec curand;
const LibrarySpec curand{
    "curand",
    curand_files,
    {},
    {},
    {},
    {},
    "",
    "curandGetVersion",
    VersionStyle::output,
    {"", "", 0, 0},
    curand_statuses,
    static_cast<int>(203),
    {
        {},
        {},
        {},
    },
    false,
    false,
    false,
    false,
    {1000, 100},
    {},
};
