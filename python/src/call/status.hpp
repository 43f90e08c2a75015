// A status that is a failure, as an exception with the library's own last message.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// Throws unless `status` is one of the function's successes.
void check_status(const Entry& entry, int status);

/// Throws if the value that a function returned tells of failure.
void check_value(const Entry& entry, const detail::Result& result);

/// For the calls that prepare another.
void call_or_throw(Entry& entry, const Word* words);

/// A library may forget its message once it has given it. So where a program asks for the one that
/// an exception has taken, this puts it into the call's buffer.
void repeat_last_message(const Frame& frame);

}  // namespace cudalib::python
