// What the steps of one call hand each other, and all that must outlive the call.
#pragma once

#include <cstdlib>
#include <forward_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <cudalib/detail/thunk.hpp>

#include "base/inlining.hpp"
#include "handle_facts.hpp"
#include "signature.hpp"
#include "values/call_arrays.hpp"
#include "values/dense_arrays.hpp"

namespace cudalib::python {

/// The C name or the short name of a function.
struct Spelling {
  Entry& entry;
  bool short_name;
  bool per_thread;  // the function takes a null stream for the thread's own default stream
  std::string name;

  /// "cublas.sgemm() argument 'A': ", which begins an error's message.
  std::string place_of(std::string_view parameter) const {
    return (name + "() argument '").append(parameter) + "': ";
  }
};

/// What conversion found behind a pointer, for the checks to judge.
struct Pointee {
  /// A `doubtful` address is an int where the value itself is an easy mistake.
  enum class Kind : std::uint8_t { unknown, doubtful, host_bytes, array, batch };

  Word address;
  Kind kind = Kind::unknown;
  std::size_t bytes = 0;            // of host_bytes, or of a batch's addresses
  const ArrayView* view = nullptr;  // of an array
  pybind11::handle object = {};
  bool is_along_axis = false;  // the view stands for each item of a batch
};

class Frame {
 public:
  struct Pointer {
    const Parameter* parameter;
    Element element;  // that the other arguments ask for
    Pointee pointee;
  };

  struct Dense {
    const Parameter* parameter;
    PyObject* object;
    DenseArray array;
  };

  /// Of a list of pointers, or of a batch.
  struct Item {
    const Parameter* list;
    std::size_t position;
    Pointee pointee;
  };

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
    std::vector<Item> items;
    /// The addresses of all batches, in a bytearray. Until they are on the device, a batch's
    /// argument is its offset in there.
    pybind11::object batch_table;
    Word batches = 0;  // a bit for each parameter
    CallArrays arrays;
    std::vector<pybind11::object> objects;
    std::vector<std::unique_ptr<void, Free>> blocks;
    std::vector<Copy> copies_back;
    /// A list in `objects` of handles that were made for the caller, and what ends those left in
    /// it.
    std::unique_ptr<PyObject, void (*)(PyObject*)> unclaimed{nullptr, nullptr};
  };

  explicit Frame(const Spelling& spelling) : spelling(spelling), entry(spelling.entry) {}
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame() {
    for (int index = 0; CUDALIB_RARELY(built_outputs != 0); ++index, built_outputs >>= 1) {
      if ((built_outputs & 1) != 0) Py_DECREF(objects[index]);
    }
  }

  Extras& extras() { return extras_ ? *extras_ : extras_.emplace(); }
  const Extras* extras_if_any() const { return extras_ ? &*extras_ : nullptr; }

  /// Zeroed memory, aligned for any CUDA type.
  void* allocate(std::size_t count, std::size_t bytes_each);
  /// Zeroed room for one value, which becomes the parameter's argument.
  void* cell(const Parameter& parameter, std::size_t bytes) {
    void* room = bytes <= sizeof(Cell) ? &(cells[parameter.index] = {}) : large_cell(bytes);
    words[parameter.index] = reinterpret_cast<Word>(room);
    return room;
  }
  void small_cell(int index) { words[index] = reinterpret_cast<Word>(&(cells[index] = {})); }
  bool is_in_cell(int index) const { return words[index] == reinterpret_cast<Word>(&cells[index]); }
  /// Null if `object` is no array. The call is ordered with its stream, and holds it.
  /// A contiguous one may be seen as flat, unless its shape is asked for.
  ArrayView* view(pybind11::handle object, bool with_shape = false);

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

  const Spelling& spelling;
  Entry& entry;
  // A bit for each parameter that is known to be a scalar in that memory.
  Word host_scalars = 0;
  Word device_scalars = 0;
  // A bit for each output whose entry in `objects` is a reference that the frame owns.
  Word built_outputs = 0;
  std::size_t pointer_count = 0;
  std::size_t checked_count = 0;
  std::size_t dense_count = 0;
  DenseReader dense_reader;
  // Left uninitialised, for speed. `objects` is set for what the general conversion handled.
  Word words[max_parameters];
  PyObject* objects[max_parameters];
  Cell cells[max_parameters];
  union {
    Pointer pointers[max_parameters];  // those that have something to check
  };
  Dense dense[max_parameters];

 private:
  void* large_cell(std::size_t bytes);

  // Room for one struct, which spares most calls that have one their extras.
  bool has_spare_room_ = true;
  unsigned char spare_room_[384];
  std::optional<Extras> extras_;
};

}  // namespace cudalib::python
