// A LaunchConfig in the driver's terms.
#pragma once

#include <cudalib/compute/kernel.hpp>

namespace cudalib::compute::detail {

/// Throws std::invalid_argument for a cluster that doesn't fit the grid.
CUresult queue(CUfunction function, const LaunchConfig& config, CUstream stream, void** arguments);

/// The driver says little more than "invalid value" of a configuration that is out of bounds.
/// Throws std::invalid_argument with the bound, if that is the cause of `status`.
void explain_limits(CUresult status, const LaunchConfig& config, CUfunction function,
                    const Context& context);

}  // namespace cudalib::compute::detail
