#include "invoke.hpp"

#include <cstring>
#include <mutex>
#include <optional>
#include <stdexcept>

#include "call_stream.hpp"
#include "late_work.hpp"
#include "pointer_mode.hpp"
#include "streams/order.hpp"
#include "streams/process.hpp"
#include "streams/upload.hpp"
#include "values/gil.hpp"

namespace cudalib::python {
namespace {

/// Returns the call's stream.
CUstream start_after_arrays(Frame& frame) {
  CUstream stream = stream_of(frame);
  const auto order =
      frame.entry.queues == Queues::work ? streams::start_after : compute::order_after;
  try {
    frame.extras().arrays.for_each_stream([&](CUstream owner) { order(stream, owner); });
  } catch (const std::invalid_argument& refusal) {
    throw std::invalid_argument(frame.spelling.name + "(): " + refusal.what());
  }
  return stream;
}

void upload_batches(Frame& frame, CUstream stream, std::optional<streams::Upload>& upload) {
  PyObject* const table = frame.extras().batch_table.ptr();
  upload.emplace(PyByteArray_AS_STRING(table), PyByteArray_GET_SIZE(table), stream);
  for (const Parameter& parameter : frame.entry.parameters) {
    if ((frame.extras().batches >> parameter.index & 1) != 0) {
      frame.words[parameter.index] += upload->address();
    }
  }
}

void hand_back_arrays(Frame& frame, CUstream stream, int status) {
  CallArrays& arrays = frame.extras().arrays;
  const bool is_work = frame.entry.queues == Queues::work;
  if (is_work && is_queued_late(frame.entry, status)) {
    return add_late_work(frame, stream, std::move(arrays));
  }
  // After a failure, the call's own status says more than the ordering's would.
  if (status == 0)
    arrays.for_each_stream([&](CUstream owner) { compute::order_after(owner, stream); });
  if (is_work && arrays.outlast_call(stream)) arrays.settle(stream);
}

}  // namespace

void invoke(Frame& frame, detail::Result& result) {
  Entry& entry = frame.entry;
  const ReleasedGil released;
  entry.resolve();
  const PointerMode mode(frame);
  const bool has_arrays = frame.extras_if_any() && !frame.extras().arrays.empty();
  CUstream stream = has_arrays ? start_after_arrays(frame) : nullptr;
  {
    std::optional<streams::Upload> upload;
    if (has_arrays && frame.extras().batches != 0) upload_batches(frame, stream, upload);
    std::unique_lock<std::mutex> no_polling;
    if (entry.queues == Queues::reset && !streams::forked()) {
      no_polling = std::unique_lock(streams::polling_mutex());
    }
    entry.invoke(frame.words, &result);
  }
  if (const Frame::Extras* extras = frame.extras_if_any()) {
    for (const auto& copy : extras->copies_back)
      std::memcpy(copy.original, copy.aligned, copy.bytes);
  }
  const int status = entry.returns == Returns::value ? 0 : detail::load<int>(&result);
  if (entry.queues != Queues::work) follow_late_work(frame, status);
  if (has_arrays) hand_back_arrays(frame, stream, status);
}

}  // namespace cudalib::python
