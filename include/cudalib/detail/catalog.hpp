// What the loader knows about each library. The generator fills it from libraries/*.toml.
#pragma once

#include <cstddef>

namespace cudalib::detail {

/// A view of a constant array. Being constant-initialised, it is usable before main().
template <class T>
class Span {
 public:
  constexpr Span() = default;
  template <std::size_t N>
  constexpr Span(const T (&items)[N]) : items_(items), size_(N) {}
  constexpr Span(const T* items, std::size_t size) : items_(items), size_(size) {}

  constexpr const T* begin() const { return items_; }
  constexpr const T* end() const { return items_ + size_; }
  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const T& operator[](std::size_t index) const { return items_[index]; }

 private:
  const T* items_ = nullptr;
  std::size_t size_ = 0;
};

using Names = Span<const char*>;

/// A library's file under one CUDA major. What doesn't apply is "". Where a major has several, they
/// are searched for in turn.
struct Files {
  int cuda_major;
  const char* linux_name;    // libcublas.so.13
  const char* windows_name;  // cublas64_13.dll
  const char* package;       // what pip installs: nvidia-cublas-cu12
  const char* wheel_folder;  // below site-packages/nvidia: cublas, cu13
  /// Further folders below site-packages, a conda environment or a toolkit, with ':' between them.
  const char* folders = "";
};

enum class VersionStyle {
  none,
  output,          // status f(int* version)
  returned,        // size_t f()
  major_minor,     // status f(int* major, int* minor), given as 1000 * major + 10 * minor
  property,        // status f(0 to 2, int* part), given as 10000 * major + 100 * minor + patch
  parts,           // f(int* major, int* minor, int* patch), given in the same way
  returned_parts,  // const int* f(), which points to those three
};

/// Set for the one library that starts and counts the devices; "" and 0 for the others.
struct DriverSpec {
  const char* init_symbol;   // status f(unsigned flags)
  const char* count_symbol;  // status f(int* count)
  int stub_status;           // what a link-time stub of the library answers to everything
  int forked_status = 0;     // what init answers in the child of a process that had started it
};

/// Where a library is installed on its own, outside any toolkit. '*' is a wildcard.
struct Roots {
  Names variables;  // CUDNN_PATH
  Names defaults;   // %ProgramFiles%/NVIDIA/CUDNN/v9.*
  Names folders;    // below a root, besides a toolkit's: bin/{major}.*
};

struct StatusName {
  int value;
  const char* name;
};

struct LibrarySpec {
  const char* name;
  Span<Files> files;
  Names dependencies;       // libraries that the file links to
  Names companions;         // libraries that it may open by bare name while it runs
  Names siblings;           // its own further files, in opening order; '*' is a wildcard
  Names preferred_folders;  // searched just before the OS loader is asked
  const char* advice;       // how to get it where no package has it
  const char* version_symbol;
  VersionStyle version_style;
  DriverSpec driver;
  Span<StatusName> statuses;  // as cudalib-gen 1.0 wrote them; else see status_text
  int failure_status;         // what a stub returns when it has nothing to call
  Roots roots = {};
  bool host_only = false;               // it never calls the driver
  bool add_on = false;                  // CUDA is whole without it
  bool optional = false;                // where it is missing, its functions do nothing
  bool has_warnings = false;            // only its negative statuses are failures
  int version_units[2] = {10000, 100};  // what a major and a minor release count in its version
  /// Of the library that lists the GPUs without starting CUDA, the functions that start it, count
  /// them, give one by its index, give its UUID, and end it.
  Names gpu_list = {};
  bool registers_kernels = false;  // nvcc's code tells it of a program's kernels
  /// "VALUE NAME", or "VALUE@VERSION NAME" for the value from that version on, each ended by a NUL.
  /// As one text they need no relocation, which would take more room than the name.
  const char* status_text = "";
};

/// Every library of this build.
Span<const LibrarySpec*> catalog() noexcept;

}  // namespace cudalib::detail
