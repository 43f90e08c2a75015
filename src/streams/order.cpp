#include "streams/order.hpp"

#include <memory>
#include <optional>
#include <stdexcept>

#include <cudalib/cudalib.hpp>

#include "streams/capture.hpp"

namespace cudalib::streams {
namespace {

CUcontext context_of(CUstream stream) {
  CUcontext context = nullptr;
  check(cuStreamGetCtx(stream, &context), "cuStreamGetCtx");
  return context;
}

class PushedContext {
 public:
  explicit PushedContext(CUcontext context) {
    check(cuCtxPushCurrent(context), "cuCtxPushCurrent");
  }
  PushedContext(const PushedContext&) = delete;
  PushedContext& operator=(const PushedContext&) = delete;
  ~PushedContext() {
    CUcontext popped = nullptr;
    cuCtxPopCurrent(&popped);
  }
};

struct DestroyEvent {
  void operator()(CUevent event) const { cuEventDestroy(event); }
};
using Event = std::unique_ptr<CUevent_st, DestroyEvent>;

Event make_event() {
  CUevent event = nullptr;
  check(cuEventCreate(&event, CU_EVENT_DISABLE_TIMING), "cuEventCreate");
  return Event(event);
}

/// An event can be recorded only on a stream of its own context.
Event make_event_for(CUstream stream) {
  const PushedContext pushed(context_of(stream));
  return make_event();
}

/// False, with nothing done, where `producing` alone is being captured.
bool try_to_order(CUstream waiting, CUstream producing) {
  if (are_in_order(waiting, producing)) return true;

  CUcontext current = nullptr;
  check(cuCtxGetCurrent(&current), "cuCtxGetCurrent");
  std::optional<PushedContext> pushed;
  if (current == nullptr) pushed.emplace(context_of(is_default(waiting) ? producing : waiting));

  const Capture capture = capture_of(waiting);
  const Capture other = capture_of(producing);
  if (capture != Capture::active && other == Capture::active) return false;
  if (capture == Capture::unusable || capture != other) return true;
  if (capture == Capture::active && active_capture(waiting).id != active_capture(producing).id) {
    return true;
  }

  const Event event = capture == Capture::active ? make_event() : make_event_for(producing);
  check(cuEventRecord(event.get(), producing), "cuEventRecord");
  check(cuStreamWaitEvent(waiting, event.get(), 0), "cuStreamWaitEvent");
  return true;
}

}  // namespace

void start_after(CUstream stream, CUstream owner) {
  if (try_to_order(stream, owner)) return;
  throw std::invalid_argument(
      "an array's stream is being captured, but this call is on another stream and would be "
      "missing from the graph: give it the capturing stream, as an argument or with set_stream");
}

}  // namespace cudalib::streams

void cudalib::compute::order_after(CUstream waiting, CUstream producing) {
  streams::try_to_order(waiting, producing);
}
