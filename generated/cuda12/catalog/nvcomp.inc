// Written by cudalib-gen. Do not edit.
const Files nvcomp_files[] = {
    {12, "libnvcomp.so.6", "nvcomp64_6.dll", "nvidia-libnvcomp-cu12", "libnvcomp", "nvidia/libnvcomp/lib64"},
    {13, "libnvcomp.so.6", "nvcomp64_6.dll", "nvidia-libnvcomp-cu13", "libnvcomp", "nvidia/libnvcomp/lib64"},
};
const char* const nvcomp_root_variables[] = {"NVCOMP_ROOT"};
const char* const nvcomp_root_folders[] = {"lib/{major}", "bin/{major}"};
const StatusName nvcomp_statuses[] = {
    {static_cast<int>(0), "nvcompSuccess"},
    {static_cast<int>(10), "nvcompErrorInvalidValue"},
    {static_cast<int>(11), "nvcompErrorNotSupported"},
    {static_cast<int>(12), "nvcompErrorCannotDecompress"},
    {static_cast<int>(13), "nvcompErrorBadChecksum"},
    {static_cast<int>(14), "nvcompErrorCannotVerifyChecksums"},
    {static_cast<int>(15), "nvcompErrorOutputBufferTooSmall"},
    {static_cast<int>(16), "nvcompErrorWrongHeaderLength"},
    {static_cast<int>(17), "nvcompErrorAlignment"},
    {static_cast<int>(18), "nvcompErrorChunkSizeTooLarge"},
    {static_cast<int>(19), "nvcompErrorCannotCompress"},
    {static_cast<int>(20), "nvcompErrorWrongInputLength"},
    {static_cast<int>(21), "nvcompErrorBatchSizeTooLarge"},
    {static_cast<int>(22), "nvcompErrorSubChunkCountTooLarge"},
    {static_cast<int>(23), "nvcompErrorSubChunkCountTooSmall"},
    {static_cast<int>(24), "nvcompErrorOutputBufferAlignmentTooSmall"},
    {static_cast<int>(1000), "nvcompErrorCudaError"},
    {static_cast<int>(10000), "nvcompErrorInternal"},
};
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
    nvcomp_statuses,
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
};
