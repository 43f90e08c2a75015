// Living beside the capture of a graph, which a careless call from any thread invalidates.
#pragma once

#include <cstdint>
#include <functional>

#include <cudalib/cuda.h>

namespace cudalib::streams {

/// `unusable` is an invalidated capture, or the legacy stream while a blocking one is captured.
enum class Capture : std::uint8_t { none, active, unusable };

Capture capture_of(CUstream stream) noexcept;

struct ActiveCapture {
  std::uint64_t id;
  CUgraph graph;
};
ActiveCapture active_capture(CUstream stream);

/// Runs `release` once the graph that `stream` is capturing and all its copies are destroyed, and
/// have finished. It runs on a thread that must not call CUDA. Where that can't be arranged, it
/// never runs, since the graph may still be launched.
void at_end_of_graph(CUstream stream, std::function<void()> release);

/// Waits for all work in the current context. cuCtxSynchronize would invalidate every capture.
void wait_for_context();

}  // namespace cudalib::streams
