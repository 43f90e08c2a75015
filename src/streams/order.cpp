#include "streams/order.hpp"

#include <optional>
#include <stdexcept>

#include <cudalib/cu.hpp>

#include "streams/capture.hpp"

namespace cudalib::streams {
namespace {

class PushedContext {
 public:
  explicit PushedContext(CUcontext context) { cu::ctx_push_current(context); }
  PushedContext(const PushedContext&) = delete;
  PushedContext& operator=(const PushedContext&) = delete;
  ~PushedContext() {
    CUcontext popped = nullptr;
    cuCtxPopCurrent(&popped);
  }
};

Owned<CUevent> make_event() { return cu::event_create(CU_EVENT_DISABLE_TIMING); }

/// An event can be recorded only on a stream of its own context.
Owned<CUevent> make_event_for(CUstream stream) {
  const PushedContext pushed(cu::stream_get_ctx(stream));
  return make_event();
}

/// False, with nothing done, where `producing` alone is being captured.
bool try_to_order(CUstream waiting, CUstream producing) {
  if (are_in_order(waiting, producing)) return true;

  std::optional<PushedContext> pushed;
  if (cu::ctx_get_current() == nullptr) {
    pushed.emplace(cu::stream_get_ctx(is_default(waiting) ? producing : waiting));
  }

  const Capture capture = capture_of(waiting);
  const Capture other = capture_of(producing);
  if (capture != Capture::active && other == Capture::active) return false;
  if (capture == Capture::unusable || capture != other) return true;
  if (capture == Capture::active && active_capture(waiting).id != active_capture(producing).id) {
    return true;
  }

  const auto event = capture == Capture::active ? make_event() : make_event_for(producing);
  cu::event_record(event, producing);
  cu::stream_wait_event(waiting, event, 0);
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
