#pragma once

#include "unlocked.hpp"

namespace cudalib::python {

/// A holder's deleter, for an object whose destructor may wait.
struct DeleteUnlocked {
  template <class T>
  void operator()(T* object) const {
    const Unlocked scope;
    delete object;
  }
};

}  // namespace cudalib::python
