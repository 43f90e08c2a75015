// Which table serves a module: one that `cudalib.bind` wrote, one in CUDALIB_BINDINGS, or a
// shipped one. Nothing is read before it is needed, and nothing is ever freed.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "call_table.hpp"

namespace cudalib::python {

/// What cudalib-gen wrote for one CUDA major.
class Folder {
 public:
  struct Module {
    std::string_view name;
    std::string_view library;
    int major;   // 0 for a library that has nothing to do with CUDA
    bool asked;  // else it is here only because another library needs it
  };

  Folder(std::string path, int id) : path(std::move(path)), id(id) {}

  std::vector<Module> modules() const;
  const CallTable& table(const Module& module) const;

  /// The tables of the constants and types that `library` has, or of all in the folder.
  Words headers(const CallTable* library) const;
  const TableFile& header(std::string_view name) const;

  const std::string path;
  const int id;

 private:
  const TableFile& index() const;

  mutable std::map<std::string_view, std::unique_ptr<CallTable>> tables_;
};

/// Reads CUDALIB_BINDINGS, and returns the folders in it.
std::vector<std::string> find_folders(const std::string& shipped);

/// Adds a folder that serves only those who ask for it by the number returned.
int add_folder(const std::string& path, std::string_view module);

/// One more than the last folder's number.
int folder_count();

const Folder& folder_of(int id, int major);

/// The module's table in a process that uses `major`, or null. With `shipped_folder`, those in
/// CUDALIB_BINDINGS come first. Throws where that has the module for another major alone.
const CallTable* find_table(int folder, std::string_view module, int major);

/// Tells the loader of the libraries in CUDALIB_BINDINGS.
void add_libraries_of_folders();

/// The Python module of a library, or nothing.
std::string module_of(std::string_view library);

}  // namespace cudalib::python
