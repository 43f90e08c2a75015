// The arguments of one call while they are converted, and all that must outlive the call.
#pragma once

#include <cstdlib>
#include <forward_list>
#include <memory>
#include <optional>
#include <vector>

#include "handle_facts.hpp"
#include "signature.hpp"
#include "values/call_arrays.hpp"

namespace cudalib::python {

class Frame {
 public:
  /// What only calls with arrays, sequences or lists need.
  struct Extras {
    struct Copy {
      void* original;
      const void* aligned;
      std::size_t bytes;
    };
    struct Free {
      void operator()(void* block) const { std::free(block); }
    };
    Extras() {}  // NOLINT(*-equals-default): that would zero the views

    ArrayView first_views[3];
    std::size_t views_used = 0;
    std::forward_list<ArrayView> further_views;
    std::size_t device_views = 0;
    Word borrowed_types = 0;  // a bit for each parameter; see check_in_place
    CallArrays arrays;
    std::vector<pybind11::object> objects;
    std::vector<std::unique_ptr<void, Free>> blocks;
    std::vector<Copy> copies_back;
  };

  Frame(Entry& entry, bool short_name) : entry(entry), short_name(short_name) {}

  Extras& extras() { return extras_ ? *extras_ : extras_.emplace(); }
  const Extras* extras_if_any() const { return extras_ ? &*extras_ : nullptr; }

  /// Zeroed memory, aligned for any CUDA type.
  void* allocate(std::size_t count, std::size_t bytes_each);
  /// Zeroed room for one value, which becomes the parameter's argument.
  void* cell(const Parameter& parameter, std::size_t bytes) {
    void* room = bytes <= sizeof(Cell) ? &(cells[parameter.index] = {}) : allocate(1, bytes);
    words[parameter.index] = reinterpret_cast<Word>(room);
    return room;
  }
  bool is_in_cell(int index) const { return words[index] == reinterpret_cast<Word>(&cells[index]); }
  /// Null if `object` is no array. The call is ordered with its stream, and holds it.
  const ArrayView* view(pybind11::handle object);

  /// The handle that the function works on.
  std::optional<HandleKey> first_handle() const;
  /// What a `sets_stream` call gives its stream to: that handle, else the function's header.
  HandleKey stream_owner() const;

  void note_scalar(const Parameter& parameter, bool on_device) {
    (on_device ? device_scalars : host_scalars) |= Word{1} << parameter.index;
  }

  struct alignas(16) Cell {
    unsigned char bytes[16];
  };

  Entry& entry;
  const bool short_name;
  // A bit for each parameter that is known to be a scalar in that memory.
  Word host_scalars = 0;
  Word device_scalars = 0;
  // Left uninitialised, for speed. `objects` is set for what the general conversion handled.
  Word words[max_parameters];
  PyObject* objects[max_parameters];
  Cell cells[max_parameters];

 private:
  std::optional<Extras> extras_;
};

}  // namespace cudalib::python
