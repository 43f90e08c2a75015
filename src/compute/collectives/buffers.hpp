// Checking a collective's arrays, and putting them in the form that NCCL takes.
#pragma once

#include <cstddef>
#include <optional>

#include <cudalib/nccl.h>
#include <cudalib/compute/array.hpp>
#include <cudalib/compute/collectives.hpp>

#include "compute/collectives/channel.hpp"

namespace cudalib::compute::detail {

/// A reduction in NCCL's terms.
struct Arithmetic {
  ncclDataType_t type;
  ncclRedOp_t op;
  std::size_t parts;  // NCCL's elements in one of ours
};

/// Throws std::invalid_argument where NCCL can't do it.
Arithmetic arithmetic_for(Dtype dtype, Reduction op);

/// One operation's input and output, contiguous and ready on the channel's stream. Arrays that
/// are strided, or overlap in a way that NCCL doesn't allow, go through a copy.
class Buffers {
 public:
  /// Either array may be null. `in_place_offset` is where NCCL lets the input start, in bytes from
  /// the start of the output.
  Buffers(Channel& channel, const ArrayRef* input, const ArrayRef* output,
          std::optional<std::ptrdiff_t> in_place_offset);

  void* input() const { return staged_input_ ? staged_input_->data() : data_of(input_); }
  void* output() const { return staged_output_ ? staged_output_->data() : data_of(output_); }

  /// Waits for the operation, and puts the output in its place.
  void finish();

 private:
  static void* data_of(const ArrayRef* array) { return array ? array->data : nullptr; }

  Channel& channel_;
  const ArrayRef* input_;
  const ArrayRef* output_;
  std::optional<Array> staged_input_;
  std::optional<Array> staged_output_;
};

}  // namespace cudalib::compute::detail
