// A GPU emulated on the CPU: as much of the driver, cuFFT, cuBLAS and cuBLASLt as cudalib::compute
// uses.
//
// Queued work runs as late as CUDA's rules allow, so a missing wait gives a wrong result.
#pragma once

#include <cstddef>
#include <functional>

namespace emulator {

using Stream = void*;

/// Returns the driver's status.
int enqueue(Stream stream, std::function<void()> work);
int synchronize(Stream stream);

/// Whether kernels may use these bytes.
bool on_device(const void* start, std::size_t bytes);

/// The id of the thread's current context; 0 if there is none, or it is stopped.
unsigned long long current_context();

}  // namespace emulator
