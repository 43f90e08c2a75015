// The buffers that CUPTI fills, and the thread that reads them. CUPTI hands them back with locks
// of the driver held, so listeners, which may call CUDA, can't run there.
#pragma once

namespace cudalib::trace::cupti {

void lend_buffers();

/// Starts the reading thread if this process has none, and slows a caller that outruns it.
void throttle_launches();

/// Publishes the work that has finished.
void flush_buffers();

/// The same, after waiting a few seconds at most for the work that is queued.
void await_buffers();

/// Takes every buffer back, finished or not, and ends the thread. True if all work had finished.
bool recall_buffers();

}  // namespace cudalib::trace::cupti
