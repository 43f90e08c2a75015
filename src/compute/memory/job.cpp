#include "compute/memory/job.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "streams/capture.hpp"
#include "streams/order.hpp"

namespace cudalib::compute::detail {
namespace {

Context context_for(std::initializer_list<const ArrayRef*> arrays, Memory result) {
  std::optional<Context> found;
  for (const ArrayRef* array : arrays) {
    if (array->memory != Memory::device || array->size() == 0) continue;
    const Context owner = Context::of(array->data);
    if (found && *found != owner) {
      throw std::invalid_argument("the arrays are in different CUDA contexts, on devices " +
                                  std::to_string(found->device()) + " and " +
                                  std::to_string(owner.device()));
    }
    found = owner;
  }
  if (found) return *found;
  return result == Memory::device ? Context::activate() : Context::current();
}

void refuse_capture(CUstream stream, const char* which) {
  if (streams::capture_of(stream) == streams::Capture::none) return;
  throw std::invalid_argument(std::string(which) +
                              " is being captured, and this call can't be part of a graph");
}

/// The thread's own stream follows the legacy one, but not the blocking streams that it waits for.
void wait_for_legacy_stream() {
  if (streams::capture_of(CU_STREAM_LEGACY) != streams::Capture::none) return;
  const RelaxedCapture relaxed;
  cu::stream_synchronize(CU_STREAM_LEGACY);
}

}  // namespace

Job::Job(std::initializer_list<const ArrayRef*> arrays, Memory result)
    : scope_(context_for(arrays, result)),
      waits_(result == Memory::host ||
             std::any_of(arrays.begin(), arrays.end(),
                         [](const ArrayRef* array) { return array->memory == Memory::host; })) {
  bool on_legacy = false;
  for (const ArrayRef* array : arrays) {
    if (array->memory == Memory::host) continue;
    if (streams::is_legacy(array->stream)) {
      on_legacy = true;
      continue;
    }
    refuse_capture(array->stream, "the array's stream");
    order_after(stream(), array->stream);
    other_streams_.push_back(array->stream);
  }
  refuse_capture(stream(), "a stream that the default stream waits for");
  if (waits_ && on_legacy) wait_for_legacy_stream();
}

Job::~Job() {
  if (!finished_) cuStreamSynchronize(stream());
}

std::byte* Job::host_address(const ArrayRef& array) const noexcept {
  for (const Block* block : mapped_) {
    if (block->mapped == array.data) return block->data;
  }
  return nullptr;
}

ArrayRef Job::scratch(Shape shape, Dtype dtype) {
  ArrayRef array(nullptr, std::move(shape), dtype, Memory::device);
  if (auto block = in_host_memory_ ? page_locked_block(context(), array.nbytes()) : nullptr) {
    mapped_.push_back(block.get());
    array.data = hold(std::move(block)).mapped;
  } else {
    array.data = hold(device_block(context(), array.nbytes())).data;
  }
  return array;
}

const ArrayRef& Job::make_result(Shape shape, Dtype dtype, Memory memory) {
  return result_.emplace(std::move(shape), dtype, memory).ref();
}

void Job::wait() const { cu::stream_synchronize(stream()); }

void Job::finish() {
  if (waits_) {
    wait();
  } else {
    for (CUstream other : other_streams_) order_after(other, stream());
  }
  finished_ = true;
}

Array Job::finish_with_result() {
  finish();
  return std::move(*result_);
}

}  // namespace cudalib::compute::detail
