#include <cudalib/compute/streams.hpp>

#include <cstddef>
#include <memory>
#include <optional>

#include <cudalib/cudalib.hpp>

#include "compute/driver.hpp"

namespace cudalib::compute {
namespace {

using detail::is_default;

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

enum class Capture { none, active, unusable };

Capture capture_of(CUstream stream) {
  CUstreamCaptureStatus state = CU_STREAM_CAPTURE_STATUS_NONE;
  const CUresult status = cuStreamIsCapturing(stream, &state);
  // The legacy stream's answer while a stream that synchronises with it is being captured.
  if (status == CUDA_ERROR_STREAM_CAPTURE_IMPLICIT) return Capture::unusable;
  check(status, "cuStreamIsCapturing");
  if (state == CU_STREAM_CAPTURE_STATUS_NONE) return Capture::none;
  return state == CU_STREAM_CAPTURE_STATUS_ACTIVE ? Capture::active : Capture::unusable;
}

cuuint64_t capture_id(CUstream stream) {
  // Every driver from 12.0 on exports this variant, but CUDA 13's header no longer declares it.
  constexpr const char* name = "cuStreamGetCaptureInfo_v2";
  using GetInfo = CUresult (*)(CUstream, CUstreamCaptureStatus*, cuuint64_t*, CUgraph*,
                               const CUgraphNode**, std::size_t*);
  const auto get_info = reinterpret_cast<GetInfo>(get_lib("cuda").symbol(name));
  CUstreamCaptureStatus state = CU_STREAM_CAPTURE_STATUS_NONE;
  cuuint64_t id = 0;
  check(get_info(stream, &state, &id, nullptr, nullptr, nullptr), name);
  return id;
}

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

}  // namespace

void order_after(CUstream waiting, CUstream producing) {
  // The legacy and the per-thread default stream wait for each other anyway.
  if (waiting == producing || (is_default(waiting) && is_default(producing))) return;

  CUcontext current = nullptr;
  check(cuCtxGetCurrent(&current), "cuCtxGetCurrent");
  std::optional<PushedContext> pushed;
  if (current == nullptr) pushed.emplace(context_of(is_default(waiting) ? producing : waiting));

  const Capture capture = capture_of(waiting);
  if (capture == Capture::unusable || capture != capture_of(producing)) return;
  if (capture == Capture::active && capture_id(waiting) != capture_id(producing)) return;

  const Event event = capture == Capture::active ? make_event() : make_event_for(producing);
  check(cuEventRecord(event.get(), producing), "cuEventRecord");
  check(cuStreamWaitEvent(waiting, event.get(), 0), "cuStreamWaitEvent");
}

}  // namespace cudalib::compute
