// What the shipped library files say under [trace], for calls that don't pass through cudalib.
#pragma once

#include <string_view>
#include <vector>

namespace cudalib::trace {

/// The rest of each row that starts with the words of `key`. The rows are:
///
///     driver SYMBOL ROLE           as read_gpu_role reads it; `stream` counts words of a struct
///     range SYMBOL ACTION KIND...  an NVTX function, and the kind of each parameter
///     communicates PART            of the names of kernels that wait for other GPUs
///     metric USE NAME
std::vector<std::string_view> facts(std::string_view key);

}  // namespace cudalib::trace
