#include "trace/trace_file.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "base/os.hpp"

namespace cudalib::trace {
namespace {

constexpr std::size_t max_unwritten = std::size_t{64} * 1024;
constexpr std::chrono::milliseconds max_delay{100};

// out.json, out.4711.json, out.4711.2.json, ...
std::string candidate(const std::string& path, int attempt) {
  if (attempt == 0) return path;
  std::string tag = "." + std::to_string(detail::process_id());
  if (attempt > 1) tag += "." + std::to_string(attempt);
  return std::string(path).insert(path.rfind('.'), tag);
}

}  // namespace

TraceFile::TraceFile(const std::string& path) {
  for (int attempt = 0; !file_; ++attempt) {
    path_ = candidate(path, attempt);
    file_ = detail::create_new_file(path_);
    if (!file_ && errno != EEXIST) {
      give_up(errno);
      return;
    }
  }
  if (path_ != path) {
    std::fprintf(stderr, "cudalib: %s exists, so this trace goes to %s\n", path.c_str(),
                 path_.c_str());
  }
  // A forked child would write a C library's buffer a second time.
  std::setvbuf(file_, nullptr, _IONBF, 0);
  unwritten_ = format_.header();
  write();
}

void TraceFile::stop_buffering() {
  buffering_ = false;
  if (file_) write();
}

void TraceFile::write_if_due(bool urgent) {
  if (urgent || !buffering_ || unwritten_.size() >= max_unwritten ||
      Clock::now() - written_at_ >= max_delay) {
    write();
  }
}

void TraceFile::write() {
  constexpr std::string_view trailer = ChromeFormat::trailer;
  unwritten_ += trailer;
  const std::size_t written = std::fwrite(unwritten_.data(), 1, unwritten_.size(), file_);
  if (written == unwritten_.size()) {
    step_back(trailer.size());
  } else {
    const int reason = errno;
    // Blanks out the torn events, in room that the disk has already given.
    unwritten_.assign(trailer).resize(std::max(written, trailer.size()), ' ');
    step_back(written);
    std::fwrite(unwritten_.data(), 1, unwritten_.size(), file_);
    give_up(reason);
  }
  unwritten_.clear();
  written_at_ = Clock::now();
}

void TraceFile::step_back(std::size_t bytes) {
  std::fseek(file_, -static_cast<long>(bytes), SEEK_CUR);
}

void TraceFile::give_up(int error) {
  const std::string reason = std::generic_category().message(error);
  std::fprintf(stderr, "cudalib: CUDALIB_TRACE: can't write %s: %s; running on without a trace\n",
               path_.c_str(), reason.c_str());
  if (file_) std::fclose(file_);
  file_ = nullptr;
}

}  // namespace cudalib::trace
