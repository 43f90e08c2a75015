// Letting go of the Python objects that were held for the GPU.
#pragma once

namespace cudalib::python {

/// Releases what is already known to have finished. It needs the GIL.
void release_finished();

/// The same, after asking the GPU.
void poll_and_release();

/// From now on, Python's main thread does that every 10 ms while anything is pending.
void release_periodically();

}  // namespace cudalib::python
