// The tracer's own CUDA calls. They bypass the call tables, so they are not traced.
#pragma once

namespace cudalib::trace {

using Handle = void*;

/// Each function returns a CUresult.
struct Driver {
  static constexpr int not_ready = 600;

  /// Null where the driver, or one of these functions, is missing.
  static const Driver* get() noexcept;

  int (*get_current_context)(Handle* context);
  int (*get_context_id)(Handle context, unsigned long long* id);
  int (*get_device)(int* device);
  int (*push_context)(Handle context);
  int (*pop_context)(Handle* context);
  int (*get_stream_context)(Handle stream, Handle* context);
  int (*get_capture_status)(Handle stream, int* status);
  int (*exchange_capture_mode)(int* mode);
  int (*create_event)(Handle* event, unsigned flags);
  int (*record_event)(Handle event, Handle stream);
  int (*query_event)(Handle event);
  int (*get_elapsed_time)(float* milliseconds, Handle start, Handle end);
};

/// Makes a context current, and lets this thread query events while a stream is being captured,
/// which would otherwise invalidate the capture.
class Visit {
 public:
  Visit(const Driver& driver, Handle context);
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit();

 private:
  const Driver& driver_;
  bool pushed_;
  int capture_mode_ = 2;  // CU_STREAM_CAPTURE_MODE_RELAXED
};

/// Whether there is a driver that CUPTI could attach to. This doesn't start CUDA.
bool driver_takes_tools();

/// Gives this thread the context that the runtime's next call would give it.
void bind_runtime_context();

/// The symbol name of a kernel that was just launched. Null before CUDA 12.3.
const char* mangled_name(Handle kernel, bool runtime);

}  // namespace cudalib::trace
