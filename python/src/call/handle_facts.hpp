// What a library can't be asked about its objects. It is kept by the handle's value, so it holds
// for a plain int too, and until the object is destroyed.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <pybind11/pybind11.h>

#include "signature.hpp"

namespace cudalib::python {

using HandleKey = std::pair<HandleType, Word>;

/// A name, and the value of the parameter that `label=` links to.
using KeptSlot = std::pair<std::string_view, Word>;

struct HandleFacts {
  pybind11::object handle;  // the Handle that owns it, if a short name made it
  bool on_host = false;
  bool marked = false;
  std::optional<Word> stream;
  std::map<KeptSlot, pybind11::object> kept;
  std::vector<std::pair<std::string_view, double>> notes;
};

// These need the GIL.
std::vector<pybind11::object> kept_by(HandleKey key);
void replace_facts(HandleKey key, std::unique_ptr<HandleFacts> facts);
/// Null if there are none.
std::unique_ptr<HandleFacts> take_facts(HandleKey key);
/// Releases what the slot held. A null `object` leaves it empty.
void keep_alive(HandleKey key, KeptSlot slot, pybind11::handle object);

// These don't.
void remember_stream(HandleKey key, Word stream);
Word remembered_stream(HandleKey key);
void set_mark(HandleKey key, bool marked);
bool is_marked(HandleKey key);
bool is_on_host(HandleKey key);
void set_note(HandleKey key, std::string_view name, double value);
std::optional<double> note_of(HandleKey key, std::string_view name);

}  // namespace cudalib::python
