// What both examples need: their options, a stopwatch, device memory and a verdict.
#pragma once

#include <charconv>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include <cudalib/cuda.hpp>

namespace cuda = cudalib::cuda;

struct Options {
  int device = 0;
  int iterations = 10;
};

inline Options parse_options(int argc, char** argv) {
  Options options;
  for (int i = 1; i < argc; i += 2) {
    const std::string_view name = argv[i];
    const char* text = i + 1 < argc ? argv[i + 1] : "";
    int value = -1;
    const char* end = text + std::strlen(text);
    const bool is_number = std::from_chars(text, end, value).ptr == end;
    if (is_number && name == "--device" && value >= 0) {
      options.device = value;
    } else if (is_number && name == "--iterations" && value >= 1) {
      options.iterations = value;
    } else {
      throw std::invalid_argument("options: --device N (from 0), --iterations N (from 1)");
    }
  }
  return options;
}

class Stopwatch {
 public:
  /// Prints the time since the last lap, divided by `runs`.
  void lap(const char* label, int runs = 1) {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double, std::milli> time = now - std::exchange(last_, now);
    std::printf("%s: %.3f ms\n", label, time.count() / runs);
  }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

template <class T>
cudalib::Owned<T*> upload(const std::vector<T>& values) {
  const std::size_t bytes = values.size() * sizeof(T);
  cudalib::Owned<T*> memory(static_cast<T*>(cuda::malloc(bytes)), [](T* data) { cudaFree(data); });
  cuda::memcpy(memory, values.data(), bytes, cudaMemcpyHostToDevice);
  return memory;
}

template <class T>
void download(const cudalib::Owned<T*>& memory, std::vector<T>& values) {
  cuda::memcpy(values.data(), memory, values.size() * sizeof(T), cudaMemcpyDeviceToHost);
}

/// The exit status.
inline int verdict(bool right) {
  std::puts(right ? "result: matches the CPU" : "result: DIFFERS from the CPU");
  return right ? 0 : 1;
}
