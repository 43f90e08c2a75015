#include "compute/memory/job.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "streams/backlog.hpp"
#include "streams/capture.hpp"
#include "streams/choice.hpp"
#include "streams/order.hpp"

namespace cudalib::compute::detail {
namespace {

bool is_on_device(const ArrayRef* array) {
  return array != nullptr && array->memory == Memory::device;
}

Context context_for(std::initializer_list<const ArrayRef*> arrays, Memory result,
                    std::optional<CUstream> stream) {
  std::optional<Context> found;
  for (const ArrayRef* array : arrays) {
    if (!is_on_device(array) || array->size() == 0) continue;
    const Context owner = Context::of(array->data);
    if (found && *found != owner) {
      throw std::invalid_argument("the arrays are in different CUDA contexts, on devices " +
                                  std::to_string(found->device()) + " and " +
                                  std::to_string(owner.device()));
    }
    found = owner;
  }
  if (stream && !streams::is_default(*stream)) {
    const std::optional<Context> own = Context::of_stream(*stream);
    if (found && own && *found != *own && found->device() != own->device()) {
      throw std::invalid_argument("the stream is on device " + std::to_string(own->device()) +
                                  ", and the arrays on device " + std::to_string(found->device()));
    }
    if (!found) found = own;
  }
  if (found) return *found;
  return result == Memory::device ? Context::activate() : Context::current();
}

[[noreturn]] void refuse_capture(const char* why) {
  throw std::invalid_argument(
      std::string("this call can't run while a stream is being captured: ") + why);
}

/// The thread's own stream follows the legacy one, but not the blocking streams that it waits for.
void wait_for_legacy_stream() {
  if (streams::capture_of(CU_STREAM_LEGACY) != streams::Capture::none) return;
  const RelaxedCapture relaxed;
  cu::stream_synchronize(CU_STREAM_LEGACY);
}

}  // namespace

Job::Job(std::initializer_list<const ArrayRef*> arrays, Memory result,
         std::optional<CUstream> given)
    : scope_(context_for(arrays, result, given)),
      waits_(result == Memory::host ||
             std::any_of(
                 arrays.begin(), arrays.end(),
                 [](auto* array) { return array != nullptr && array->memory == Memory::host; })),
      stream_(waits_ ? CU_STREAM_PER_THREAD : CU_STREAM_LEGACY) {
  streams::StreamChoice choice(given);
  for (const ArrayRef* array : arrays) {
    if (is_on_device(array)) choice.consider(array->stream);
  }
  const std::optional<CUstream> side = choice.side_stream();
  stream_ = side.value_or(stream_);
  if (const auto capture = streams::capture_of(stream_); capture != streams::Capture::none) {
    if (!side) refuse_capture("it would run on the default stream, so give it the capturing one");
    if (capture == streams::Capture::unusable) refuse_capture("the capture has been invalidated");
    if (waits_) refuse_capture("its input or its result is on the host");
    is_captured_ = true;
  }
  bool on_legacy = false;
  for (const ArrayRef* array : arrays) {
    if (!is_on_device(array)) continue;
    on_legacy |= streams::is_legacy(array->stream);
    start_after(array->stream);
  }
  if (!side) {
    if (waits_ && on_legacy) wait_for_legacy_stream();
  } else if (is_captured_) {
    scratch_.serve_capture(stream_);
  } else {
    scratch_.serve_stream(stream_);
    // The host may be about to read what the stream still writes.
    if (waits_) wait();
  }
  runs_apart_ = side.has_value();
}

Job::Job(const Job& whole, CUstream stream)
    : scope_(whole.context()), waits_(true), stream_(stream) {}

Job::~Job() {
  if (!is_captured_) {
    if (!finished_) cuStreamSynchronize(stream());
    return;
  }
  // After a failure too, since a part of the work may be in the graph.
  context().release([&] {
    for_graph_.insert(for_graph_.end(), scratch_.blocks().begin(), scratch_.blocks().end());
    if (for_graph_.empty() || streams::capture_of(stream_) != streams::Capture::active) return;
    streams::at_end_of_graph(stream_, [kept = std::move(for_graph_)]() mutable {
      streams::postpone([dropped_later = std::move(kept)] {});
    });
  });
}

void Job::start_after(CUstream other) {
  if (streams::are_in_order(stream_, other) ||
      std::count(other_streams_.begin(), other_streams_.end(), other) != 0) {
    return;
  }
  streams::start_after(stream_, other);
  other_streams_.push_back(other);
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
    array.data = scratch_.take(context(), array.nbytes());
  }
  return array;
}

const ArrayRef& Job::make_result(Shape shape, Dtype dtype, Memory memory) {
  if (is_captured_) {
    ArrayRef layout(nullptr, std::move(shape), dtype, memory);
    const std::shared_ptr<Block> block = unused_device_block(context(), layout.nbytes());
    keep_for_graph(block);
    return result_.emplace(Array(std::move(layout), block)).ref();
  }
  const ArrayRef& made = result_.emplace(std::move(shape), dtype, memory).ref();
  if (memory == Memory::device) start_after(CU_STREAM_LEGACY);  // as its memory's earlier use did
  return made;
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
