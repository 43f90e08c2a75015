// Where a call's result goes, and the stream that it runs on.
#pragma once

#include <optional>
#include <stdexcept>

#include <cudalib/compute/array.hpp>

namespace cudalib::compute {

/// An `out` of another dtype than the result's.
class WrongDtype : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// With no stream, a call joins the stream of an array that is being captured, and otherwise runs
/// on the default stream. A call that touches host memory returns when it is done, and can't be
/// captured.
struct Destination {
  /// A new array, which the call returns.
  Destination(Memory memory = Memory::host) : memory(memory) {}
  /// The call fills `out`, which must have the result's shape and dtype, and returns an empty
  /// array. It throws std::invalid_argument, with nothing written, for one that doesn't suit.
  Destination(const ArrayRef& out) : memory(out.memory), out(out) {}
  Destination(const Array& out) : Destination(out.ref()) {}

  /// The same on a stream, which starts after the arrays' own streams. Those go on after it.
  Destination on(CUstream given) const {
    Destination moved = *this;
    moved.stream = given;
    return moved;
  }

  Memory memory;
  std::optional<ArrayRef> out;
  std::optional<CUstream> stream;
};

}  // namespace cudalib::compute
