// Written by cudalib-gen. Do not edit.
const Files nvcomp_files[] = {
    {12, "libnvcomp.so.6", "nvcomp64_6.dll", "nvidia-libnvcomp-cu12", "libnvcomp", "nvidia/libnvcomp/lib64"},
    {13, "libnvcomp.so.6", "nvcomp64_6.dll", "nvidia-libnvcomp-cu13", "libnvcomp", "nvidia/libnvcomp/lib64"},
};
const char* const nvcomp_root_variables[] = {"NVCOMP_ROOT"};
const char* const nvcomp_root_folders[] = {"lib/{major}", "bin/{major}"};
extern const LibrarySpec nvcomp;
const LibrarySpec nvcomp{
    "nvcomp",
    nvcomp_files,
    {},
    {},
    {},
    {},
    "",
    "nvcompGetProperties",
    VersionStyle::output,
    {"", "", 0, 0},
    {},
    static_cast<int>(10000),
    {
        nvcomp_root_variables,
        {},
        nvcomp_root_folders,
    },
    false,
    true,
    false,
    false,
    {1000, 100},
    {},
    false,
"0 nvcompSuccess\0"
"10 nvcompErrorInvalidValue\0"
"11 nvcompErrorNotSupported\0"
"12 nvcompErrorCannotDecompress\0"
"13 nvcompErrorBadChecksum\0"
"14 nvcompErrorCannotVerifyChecksums\0"
"15 nvcompErrorOutputBufferTooSmall\0"
"16 nvcompErrorWrongHeaderLength\0"
"17 nvcompErrorAlignment\0"
"18 nvcompErrorChunkSizeTooLarge\0"
"19 nvcompErrorCannotCompress\0"
"20 nvcompErrorWrongInputLength\0"
"21 nvcompErrorBatchSizeTooLarge\0"
"22 nvcompErrorSubChunkCountTooLarge\0"
"23 nvcompErrorSubChunkCountTooSmall\0"
"24 nvcompErrorOutputBufferAlignmentTooSmall\0"
"1000 nvcompErrorCudaError\0"
"10000 nvcompErrorInternal\0"
    "",
};
