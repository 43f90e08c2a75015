// A Chrome trace on disk, which is whole after every write, so that a crash leaves it readable.
#pragma once

#include <cstdio>
#include <string>

#include <cudalib/trace.hpp>

#include "trace/chrome.hpp"

namespace cudalib::trace {

/// It never closes. After a failure, which it reports once, it drops what it is given.
class TraceFile {
 public:
  /// Creates `path`, which ends in ".json". If that exists, the name gains the process id.
  explicit TraceFile(const std::string& path);

  bool writable() const { return file_ != nullptr; }
  void add(const Call& call);
  void add(const Kernel& kernel);
  /// Writes what is held back, and from now on every record as it comes.
  void stop_buffering();

 private:
  void write_if_due(bool urgent);
  void write();
  void step_back(std::size_t bytes);
  void give_up(int error);

  std::string path_;
  std::FILE* file_ = nullptr;
  ChromeFormat format_;
  std::string unwritten_;
  bool buffering_ = true;
  Clock::time_point written_at_;
};

}  // namespace cudalib::trace
