// The libraries of made_up_catalog.cpp. CMakeLists.txt builds this once for each.
#include <cstdlib>

#include "export.hpp"

namespace {
const char marker = 0;
}

#if defined(DRIVER) || defined(STUB)

#ifdef STUB
constexpr int status = 34;
#else
constexpr int status = 0;
#endif

namespace {
int setting(const char* variable, int otherwise) {
  const char* text = std::getenv(variable);
  return text != nullptr ? static_cast<int>(std::strtol(text, nullptr, 10)) : otherwise;
}
}  // namespace

EXPORT int start(unsigned) { return setting("STAND_IN_START_STATUS", status); }

EXPORT int count(int* devices) {
  *devices = 2;
  return status;
}

EXPORT int version(int* number) {
  *number = setting("STAND_IN_DRIVER_VERSION", 13000);
  return status;
}

#elif defined(LT)

EXPORT const void* lt_address() { return &marker; }

EXPORT std::size_t lt_version() { return 130102; }

#elif defined(NEEDS_LT)

extern "C" const void* lt_address();

EXPORT const void* dependency_address() { return lt_address(); }

EXPORT int property(int which, int* part) {
  *part = which == 0 ? 13 : which;
  return 0;
}

#else

EXPORT int major_minor(int* major, int* minor) {
  *major = 12;
  *minor = 9;
  return 0;
}

#endif

EXPORT const void* own_address() { return &marker; }
