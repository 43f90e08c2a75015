// A factor by which cuFFT multiplies each result as it stores it, which spares a pass over the
// array.
#pragma once

#include <cudalib/cufft.h>
#include <cudalib/compute/dtype.hpp>

#include <string>

namespace cudalib::compute::detail {

class StoreScaling {
 public:
  /// Compiles it for a complex dtype.
  StoreScaling(Dtype dtype, double factor);

  /// This must last until the plan is made. False where NVRTC is missing, or cuFFT is too old.
  bool add_to(cufftHandle plan) const;

 private:
  bool is_double_;
  std::string code_;
};

}  // namespace cudalib::compute::detail
