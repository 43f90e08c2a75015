// This binary's hold on CUPTI, which has one subscriber in a process. It lasts while a trace is
// open.
#pragma once

namespace cudalib::trace::cupti {

/// Throws Error, of one line, where CUPTI is missing or another profiler holds it.
void hold_session();
void release_session();

void publish_finished_work();

/// The same, after waiting a few seconds at most for the work that is queued.
void finish_work();

}  // namespace cudalib::trace::cupti
