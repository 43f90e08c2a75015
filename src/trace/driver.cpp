#include "trace/driver.hpp"

#include <exception>
#include <optional>

#include <cudalib/cudalib.hpp>

#include "loader/loader.hpp"

namespace cudalib::trace {
namespace {

using GetName = int (*)(const char** name, Handle kernel);

template <class Pointer>
void bind(Pointer& pointer, const char* library, const char* symbol) {
  pointer = reinterpret_cast<Pointer>(get_lib(library).symbol(symbol));
}

template <class Pointer>
Pointer find(const char* library, const char* symbol) {
  Pointer pointer = nullptr;
  if (get_lib(library).has(symbol)) bind(pointer, library, symbol);
  return pointer;
}

std::optional<Driver> load_driver() noexcept {
  try {
    Driver driver{};
    bind(driver.get_current_context, "cuda", "cuCtxGetCurrent");
    bind(driver.get_context_id, "cuda", "cuCtxGetId");
    bind(driver.get_device, "cuda", "cuCtxGetDevice");
    bind(driver.push_context, "cuda", "cuCtxPushCurrent_v2");
    bind(driver.pop_context, "cuda", "cuCtxPopCurrent_v2");
    bind(driver.get_stream_context, "cuda", "cuStreamGetCtx");
    bind(driver.get_capture_status, "cuda", "cuStreamIsCapturing");
    bind(driver.exchange_capture_mode, "cuda", "cuThreadExchangeStreamCaptureMode");
    bind(driver.create_event, "cuda", "cuEventCreate");
    bind(driver.record_event, "cuda", "cuEventRecord");
    bind(driver.query_event, "cuda", "cuEventQuery");
    bind(driver.get_elapsed_time, "cuda", "cuEventElapsedTime");
    return driver;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

// The runtime remembers its last error, which is the program's to read. So this runs only while
// there is none, and leaves none.
template <class Work>
void use_runtime(Work work) {
  static const auto peek = find<int (*)()>("cudart", "cudaPeekAtLastError");
  static const auto clear = find<int (*)()>("cudart", "cudaGetLastError");
  if (peek && clear && peek() == 0 && work() != 0) clear();
}

}  // namespace

const Driver* Driver::get() noexcept {
  static const std::optional<Driver> driver = load_driver();
  return driver ? &*driver : nullptr;
}

Visit::Visit(const Driver& driver, Handle context)
    : driver_(driver), pushed_(driver.push_context(context) == 0) {
  driver_.exchange_capture_mode(&capture_mode_);
}

Visit::~Visit() {
  driver_.exchange_capture_mode(&capture_mode_);
  Handle popped = nullptr;
  if (pushed_) driver_.pop_context(&popped);
}

bool driver_takes_tools() {
  try {
    const detail::LibrarySpec* const spec = detail::driver_spec();
    return spec != nullptr && detail::open_library_for_call(*spec).has("cuGetExportTable");
  } catch (const Error&) {
    return false;
  }
}

void bind_runtime_context() {
  static const auto get_device = find<int (*)(int*)>("cudart", "cudaGetDevice");
  static const auto set_device = find<int (*)(int)>("cudart", "cudaSetDevice");
  if (!get_device || !set_device) return;
  use_runtime([] {
    int device = 0;
    const int status = get_device(&device);
    return status != 0 ? status : set_device(device);
  });
}

const char* mangled_name(Handle kernel, bool runtime) {
  const char* name = nullptr;
  if (runtime) {
    static const auto of_entry = find<GetName>("cudart", "cudaFuncGetName");
    if (of_entry) use_runtime([&] { return of_entry(&name, kernel); });
    return name;
  }
  // The launch functions take a CUkernel in place of a CUfunction.
  static const auto of_function = find<GetName>("cuda", "cuFuncGetName");
  static const auto of_kernel = find<GetName>("cuda", "cuKernelGetName");
  if (of_function && of_function(&name, kernel) == 0) return name;
  return of_kernel && of_kernel(&name, kernel) == 0 ? name : nullptr;
}

}  // namespace cudalib::trace
