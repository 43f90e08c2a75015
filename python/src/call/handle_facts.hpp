// What a library can't be asked about its objects. It is kept by the handle's value, so it holds
// for a plain int too, and until the object is destroyed.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include <pybind11/pybind11.h>

#include "signature.hpp"

namespace cudalib::python {

using HandleKey = std::pair<HandleType, Word>;

struct HandleFacts {
  pybind11::object handle;  // the Handle that owns it, if a short name made it
  bool on_host = false;
  std::optional<Word> stream;
  std::map<std::string_view, pybind11::object> kept;  // by parameter name
};

// All of these need the GIL.
HandleFacts facts_about(HandleKey key);
void replace_facts(HandleKey key, HandleFacts facts);
HandleFacts take_facts(HandleKey key);
void remember_stream(HandleKey key, Word stream);
Word remembered_stream(HandleKey key);
void keep_alive(HandleKey key, std::string_view parameter, pybind11::handle object);

}  // namespace cudalib::python
