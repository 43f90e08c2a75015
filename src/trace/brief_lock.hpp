#pragma once

#include <mutex>

namespace cudalib::trace {

/// For a mutex that is mostly held for less time than a thread takes to fall asleep.
inline std::unique_lock<std::mutex> lock_briefly(std::mutex& mutex) {
  constexpr int attempts = 400;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (mutex.try_lock()) return {mutex, std::adopt_lock};
  }
  return std::unique_lock(mutex);
}

}  // namespace cudalib::trace
