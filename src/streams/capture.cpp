#include "streams/capture.hpp"

#include <cstddef>
#include <memory>
#include <utility>

#include <cudalib/compute/context.hpp>
#include <cudalib/cu.hpp>

#include "base/binaries.hpp"

namespace cudalib::streams {

Capture capture_of(CUstream stream) noexcept {
  CUstreamCaptureStatus state = CU_STREAM_CAPTURE_STATUS_NONE;
  const CUresult status = cuStreamIsCapturing(stream, &state);
  if (status == CUDA_ERROR_STREAM_CAPTURE_IMPLICIT) return Capture::unusable;
  // Any other failure is for the work on that stream to report.
  if (status != CUDA_SUCCESS || state == CU_STREAM_CAPTURE_STATUS_NONE) return Capture::none;
  return state == CU_STREAM_CAPTURE_STATUS_ACTIVE ? Capture::active : Capture::unusable;
}

ActiveCapture active_capture(CUstream stream) {
  // Every driver from 12.0 on exports this variant, but CUDA 13's header no longer declares it.
  constexpr const char* name = "cuStreamGetCaptureInfo_v2";
  using GetInfo = CUresult (*)(CUstream, CUstreamCaptureStatus*, cuuint64_t*, CUgraph*,
                               const CUgraphNode**, std::size_t*);
  const auto get_info = reinterpret_cast<GetInfo>(get_lib("cuda").symbol(name));
  CUstreamCaptureStatus state = CU_STREAM_CAPTURE_STATUS_NONE;
  cuuint64_t id = 0;
  CUgraph graph = nullptr;
  check(get_info(stream, &state, &id, &graph, nullptr, nullptr), name);
  return {id, graph};
}

void at_end_of_graph(CUstream stream, std::function<void()> release) {
  using Release = std::function<void()>;
  detail::stay_loaded();
  const CUhostFn run = [](void* pointer) {
    (*std::unique_ptr<Release>(static_cast<Release*>(pointer)))();
  };
  CUuserObject object = nullptr;
  if (cuUserObjectCreate(&object, new Release(std::move(release)), run, 1,
                         CU_USER_OBJECT_NO_DESTRUCTOR_SYNC) == CUDA_SUCCESS) {
    cuGraphRetainUserObject(active_capture(stream).graph, object, 1, CU_GRAPH_USER_OBJECT_MOVE);
  }
}

void wait_for_context() {
  // Freeing memory waits for every stream that might use it, and leaves captures alone.
  const compute::detail::RelaxedCapture relaxed;
  CUdeviceptr byte = 0;
  if (cuMemAlloc(&byte, 1) == CUDA_SUCCESS) {
    cu::mem_free(byte);
  } else {
    cu::ctx_synchronize();
  }
}

}  // namespace cudalib::streams
