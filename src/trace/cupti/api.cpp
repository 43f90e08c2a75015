#include "trace/cupti/api.hpp"

#include <string>

#include "loader/loader.hpp"

namespace cudalib::trace::cupti {
namespace {

const char* advice(CUptiResult status) {
  switch (status) {
    case CUPTI_ERROR_INSUFFICIENT_PRIVILEGES:
    case CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES:
      return "this machine denies hardware counters to this user. Run as root or with "
             "CAP_SYS_ADMIN (in Docker, --cap-add=SYS_ADMIN). To allow them for all, put `options "
             "nvidia NVreg_RestrictProfilingToAdminUsers=0` in a file in /etc/modprobe.d and "
             "restart; on Windows, use the Developer page of NVIDIA's control panel. See "
             "https://developer.nvidia.com/ERR_NVGPUCTRPERM";
    case CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED:
      return "another profiler holds CUPTI";
    case CUPTI_ERROR_HARDWARE_BUSY:
      return "another program, such as a profiler or DCGM, is reading this GPU's counters";
    default:
      return nullptr;
  }
}

}  // namespace

void* find(const char* library, const char* symbol) {
  const detail::LibrarySpec* const spec = detail::find_spec(library);
  if (spec == nullptr) throw Error(std::string("this build has no bindings for ") + library);
  try {
    return detail::open_library(*spec).symbol(symbol);
  } catch (const LibraryNotFound&) {
    std::string message = std::string(library) + " is not installed";
    for (const detail::Files& files : spec->files) {
      if (files.cuda_major != cuda_major() || *files.package == '\0') continue;
      message.append(" (pip install ").append(files.package) += ')';
    }
    throw LibraryNotFound(message, 0, {}, library);
  }
}

void require(CUptiResult status, const char* function) {
  if (status == CUPTI_SUCCESS) return;
  const detail::LibrarySpec& spec = *detail::find_spec("cupti");
  std::string message = detail::describe_status(spec, status, function);
  if (const char* const help = advice(status)) message = help + (" (" + message + ")");
  const char* const name = detail::status_name(spec, status);
  throw Error(message, status, name != nullptr ? name : "", spec.name, function);
}

}  // namespace cudalib::trace::cupti
