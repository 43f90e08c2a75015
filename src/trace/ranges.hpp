// NVTX's ranges, from its calls: those made through cudalib, and those that CUPTI reports.
#pragma once

#include <string_view>

#include <cudalib/detail/symbol.hpp>

namespace cudalib::trace {

struct RangeFunction;

/// Null for a function that has nothing to do with ranges.
const RangeFunction* find_range_function(std::string_view symbol);

bool ends_range(const RangeFunction& function) noexcept;
bool gives_id(const RangeFunction& function) noexcept;

/// Follows a call. With no tool attached, NVTX gives 0 for every id and handle,
/// so then `result` gets one that tells them apart.
void follow_range_call(const RangeFunction& function, const detail::Word* arguments,
                       detail::Word& result);

/// Forgets the ranges that are open, since their ends may go unseen.
void forget_open_ranges();

}  // namespace cudalib::trace
