#include <cudalib/compute/context.hpp>

#include <atomic>
#include <iterator>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>

#include "streams/driver.hpp"
#include "streams/process.hpp"

namespace cudalib::compute {
namespace {

// An id never repeats, so one call shows that the thread still has this context.
thread_local std::optional<Context> last_current;

[[noreturn]] void throw_forked() {
  throw Error(
      "CUDA was started before this process was forked, and can't be used in the child: fork "
      "first, or start the child afresh (in Python, multiprocessing's 'spawn' method)");
}

void start_driver() {
  // Not call_once: a child forked while another thread is in here would wait for ever.
  static std::atomic<bool> started{false};
  if (streams::forked()) throw_forked();
  if (started.load(std::memory_order_acquire)) return;
  detail::require_library("cuda");
  const CUresult status = cuInit(0);
  if (status == CUDA_ERROR_NOT_INITIALIZED) throw_forked();
  check(status, "cuInit");
  streams::watch_process();
  started = !cudalib::detail::any_is_replaced();
}

void push(const Context& context) { cu::ctx_push_current(context.handle()); }

CUcontext current_handle() {
  start_driver();
  return cu::ctx_get_current();
}

/// A reset leaves the primary context current but stopped, until someone retains it.
void restart_if_primary(CUcontext handle) {
  for (int device = 0; device < device_count(); ++device) {
    if (cu::device_primary_ctx_retain(device) == handle) return;
    cuDevicePrimaryCtxRelease(device);
  }
}

}  // namespace

Context Context::identify(CUcontext handle) {
  unsigned long long id = 0;
  CUresult status = cuCtxGetId(handle, &id);
  if (status == CUDA_ERROR_CONTEXT_IS_DESTROYED) {
    restart_if_primary(handle);
    status = cuCtxGetId(handle, &id);
  }
  check(status, "cuCtxGetId");
  streams::note_thread_called_cuda();
  return {handle, id};
}

std::optional<Context> Context::of_thread() {
  start_driver();
  unsigned long long id = 0;
  std::optional<Context>& last = last_current;
  if (last && cuCtxGetId(nullptr, &id) == CUDA_SUCCESS && id == last->id_) return last;
  last.reset();
  if (CUcontext handle = cu::ctx_get_current()) last = identify(handle);
  return last;
}

Context Context::current() {
  const std::optional<Context> own = of_thread();
  return own ? *own : primary(0);
}

Context Context::activate() {
  const Context context = current();
  if (current_handle() == nullptr) push(context);
  return context;
}

Context Context::primary(int device) {
  start_driver();
  static auto& mutex = *new std::mutex;
  static auto& retained = *new std::map<int, Context>;
  const std::lock_guard lock(mutex);
  const auto known = retained.find(device);
  if (known != retained.end() && known->second.alive()) return known->second;
  const Context context = identify(cu::device_primary_ctx_retain(device));
  return retained.insert_or_assign(device, context).first->second;
}

Context Context::of(const void* address) {
  start_driver();
  CUcontext handle = nullptr;
  unsigned memory_type = 0;
  int device = 0;
  CUpointer_attribute names[] = {CU_POINTER_ATTRIBUTE_CONTEXT, CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                 CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
  void* values[] = {&handle, &memory_type, &device};
  cu::pointer_get_attributes(static_cast<unsigned>(std::size(names)), names, values,
                             detail::address_of(address));
  if (memory_type == 0) {
    throw std::invalid_argument(
        "the array is not in device memory: it was freed, or its device was reset");
  }
  if (handle != nullptr) return identify(handle);
  // Memory from a CUDA memory pool belongs to a device, and to no context.
  const std::optional<Context> own = of_thread();
  return own && own->device() == device ? *own : primary(device);
}

std::optional<Context> Context::of_stream(CUstream stream) noexcept {
  CUcontext handle = nullptr;
  unsigned long long id = 0;
  if (streams::forked() || cuStreamGetCtx(stream, &handle) != CUDA_SUCCESS ||
      cuCtxGetId(handle, &id) != CUDA_SUCCESS) {
    return std::nullopt;
  }
  streams::watch_process();
  streams::note_thread_called_cuda();
  return Context(handle, id);
}

int Context::device() const {
  const ContextScope scope(*this);
  return cu::ctx_get_device();
}

bool Context::alive() const noexcept {
  unsigned long long id = 0;
  return !streams::forked() && !streams::exiting() && cuCtxGetId(handle_, &id) == CUDA_SUCCESS &&
         id == id_;
}

void Context::require_alive(const char* what) const {
  if (alive()) return;
  if (streams::forked()) throw_forked();
  throw Error(std::string(what) + " is gone: " +
              (streams::exiting() ? "the process is exiting"
                                  : "its device was reset, or its context destroyed"));
}

ContextScope::ContextScope() : ContextScope(Context::of_thread()) {}

ContextScope::ContextScope(const std::optional<Context>& own)
    : context_(own ? *own : Context::primary(0)), pushed_(!own) {
  if (pushed_) push(context_);
}

ContextScope::ContextScope(const Context& context)
    : context_(context), pushed_(current_handle() != context.handle()) {
  if (pushed_) push(context_);
}

ContextScope::~ContextScope() {
  if (!pushed_) return;
  CUcontext popped = nullptr;
  cuCtxPopCurrent(&popped);
  last_current.reset();  // with no context left, asking for its id would fail in traces and logs
}

}  // namespace cudalib::compute
