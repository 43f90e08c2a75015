// Written by cudalib-gen. Do not edit.
const Files curand_files[] = {
    {12, "libcurand.so.10", "curand64_10.dll", "nvidia-curand-cu12", "curand", ""},
    {13, "libcurand.so.10", "curand64_10.dll", "nvidia-curand", "cu13", ""},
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
    {},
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
    false,
"0 CURAND_STATUS_SUCCESS\0"
"100 CURAND_STATUS_VERSION_MISMATCH\0"
"101 CURAND_STATUS_NOT_INITIALIZED\0"
"102 CURAND_STATUS_ALLOCATION_FAILED\0"
"103 CURAND_STATUS_TYPE_ERROR\0"
"104 CURAND_STATUS_OUT_OF_RANGE\0"
"105 CURAND_STATUS_LENGTH_NOT_MULTIPLE\0"
"106 CURAND_STATUS_DOUBLE_PRECISION_REQUIRED\0"
"201 CURAND_STATUS_LAUNCH_FAILURE\0"
"202 CURAND_STATUS_PREEXISTING_FAILURE\0"
"203 CURAND_STATUS_INITIALIZATION_FAILED\0"
"204 CURAND_STATUS_ARCH_MISMATCH\0"
"999 CURAND_STATUS_INTERNAL_ERROR\0"
    "",
};
