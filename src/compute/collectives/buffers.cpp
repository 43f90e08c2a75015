#include "compute/collectives/buffers.hpp"

#include <stdexcept>
#include <string>
#include <utility>

#include <cudalib/compute/copy.hpp>
#include <cudalib/compute/streams.hpp>

#include "compute/transfer/strided.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr std::pair<Dtype, ncclDataType_t> nccl_types[] = {
    {Dtype::boolean, ncclUint8},      {Dtype::int8, ncclInt8},
    {Dtype::uint8, ncclUint8},        {Dtype::int32, ncclInt32},
    {Dtype::uint32, ncclUint32},      {Dtype::int64, ncclInt64},
    {Dtype::uint64, ncclUint64},      {Dtype::float16, ncclFloat16},
    {Dtype::bfloat16, ncclBfloat16},  {Dtype::float32, ncclFloat32},
    {Dtype::float64, ncclFloat64},    {Dtype::complex64, ncclFloat32},
    {Dtype::complex128, ncclFloat64},
};

ncclRedOp_t nccl_op(Dtype dtype, Reduction op) {
  if (is_complex(dtype) && op != Reduction::sum && op != Reduction::avg) {
    throw std::invalid_argument("complex arrays can be reduced only by sum or avg");
  }
  if (op == Reduction::avg && dtype <= Dtype::uint64) {
    throw std::invalid_argument(std::string("avg needs a floating-point array, not one of ") +
                                name_of(dtype));
  }
  // As in NumPy, a sum of booleans is their "or".
  if (dtype == Dtype::boolean && op == Reduction::sum) return ncclMax;
  constexpr ncclRedOp_t ops[] = {ncclSum, ncclProd, ncclMin, ncclMax, ncclAvg};
  return ops[static_cast<int>(op)];
}

void require_usable(const Channel& channel, const ArrayRef& array, const std::string& role) {
  if (array.memory != Memory::device) {
    throw std::invalid_argument(role + " is in host memory, but collectives take device arrays");
  }
  if (array.size() == 0) return;
  const Context owner = Context::of(array.data);
  if (owner != channel.context && owner.device() != channel.device) {
    throw std::invalid_argument(role + " is on device " + std::to_string(owner.device()) +
                                ", but the communicator is on device " +
                                std::to_string(channel.device));
  }
  if (cu::stream_is_capturing(array.stream) != CU_STREAM_CAPTURE_STATUS_NONE) {
    throw std::invalid_argument(role + "'s stream is being captured, but a Communicator waits " +
                                "for its work: call NCCL's own functions there");
  }
}

std::ptrdiff_t distance(const ArrayRef& from, const ArrayRef& to) {
  return reinterpret_cast<std::intptr_t>(to.data) - reinterpret_cast<std::intptr_t>(from.data);
}

}  // namespace

Arithmetic arithmetic_for(Dtype dtype, Reduction op) {
  for (const auto& [ours, theirs] : nccl_types) {
    if (ours == dtype) return {theirs, nccl_op(dtype, op), is_complex(dtype) ? 2U : 1U};
  }
  throw std::invalid_argument(std::string("NCCL can't reduce ") + name_of(dtype));
}

Buffers::Buffers(Channel& channel, const ArrayRef* input, const ArrayRef* output,
                 std::optional<std::ptrdiff_t> in_place_offset)
    : channel_(channel), input_(input), output_(output) {
  if (input) require_usable(channel, *input, "the array");
  if (output) require_usable(channel, *output, "the output");
  if (output && output->readonly) throw std::invalid_argument("the output is read-only");

  if (output && !output->contiguous()) staged_output_.emplace(output->shape, output->dtype);
  const bool clashes = input && output && !staged_output_ && overlap(*input, *output) &&
                       distance(*output, *input) != in_place_offset;
  if (input && (clashes || !input->contiguous())) staged_input_ = to_device(*input);

  const CUstream stream = channel.resources().stream;
  if (input) order_after(stream, input->stream);
  if (output && (!input || output->stream != input->stream)) order_after(stream, output->stream);
  if (staged_input_ || staged_output_) order_after(stream, nullptr);
}

void Buffers::finish() {
  channel_.synchronize();
  if (!staged_output_) return;
  copy(*staged_output_, *output_);
  order_after(channel_.resources().stream, nullptr);
  channel_.synchronize();
}

}  // namespace cudalib::compute::detail
