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
  template <class Record>
  void add(const Record& record) {
    if (!file_) return;
    format_.append(unwritten_, record);
    write_if_due(is_urgent(record));
  }
  /// Writes what is held back, and from now on every record as it comes.
  void stop_buffering();

 private:
  static bool is_urgent(const Call& call) { return call.failed; }  // many programs then abort
  template <class Record>
  static bool is_urgent(const Record&) {
    return false;
  }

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
