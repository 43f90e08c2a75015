// What the loader and the tracer know about a library, read from its table.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include <cudalib/detail/symbol.hpp>

#include "table_file.hpp"

namespace cudalib::python {

class LibraryRows {
 public:
  LibraryRows(const TableFile& file, std::string_view name);
  LibraryRows(const LibraryRows&) = delete;
  LibraryRows& operator=(const LibraryRows&) = delete;

  detail::LibrarySpec spec{};
  detail::Names enumerations;
  detail::Names releases;

 private:
  void read(const TableFile& file);
  const char* text(std::string_view escaped);
  detail::Names texts(const Words& escaped);

  std::deque<std::string> texts_;
  std::deque<std::vector<const char*>> lists_;
  std::vector<detail::Files> files_;
  std::string statuses_;
};

}  // namespace cudalib::python
