// The steps of a call, in order: convert, check, invoke, apply effects, build results.
#include "call.hpp"

#include <optional>

#include "check.hpp"
#include "effects.hpp"
#include "invoke.hpp"
#include "outputs.hpp"
#include "values/release.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

/// After a call that waited, asking the GPU what has finished costs little.
void release_held_objects(Queues queues) {
  queues == Queues::wait || queues == Queues::reset ? poll_and_release() : release_finished();
}

}  // namespace

Call::Call(Entry& entry, bool short_name, bool per_thread, std::string name)
    : spelling_{entry, short_name, per_thread, std::move(name)},
      converter_(spelling_),
      results_(spelling_),
      has_lists_(has_list_outputs(spelling_)),
      has_effects_(has_effects(entry)),
      is_plain_(results_.are_plain() && !has_effects_ && entry.queues <= Queues::work) {}

py::object Call::run(PyObject* const* arguments, PyObject* out) const {
  Frame frame(spelling_);
  detail::Result result;
  converter_.convert(frame, arguments, out);
  if (frame.pointer_count != 0) check_pointers(frame);

  const bool plain = is_plain_ && !frame.extras_if_any();
  if (plain) {
    invoke(frame, result, true);
  } else if (!has_lists_ || prepare_lists(frame)) {
    std::optional<Effects> effects;
    if (has_effects_) effects.emplace(frame);
    const bool succeeded = invoke(frame, result, false);
    if (effects && succeeded) effects->apply();
  }

  py::object value = results_.build(frame, result);
  if (!plain) release_held_objects(spelling_.entry.queues);
  return value;
}

py::object Call::run_with_keywords(PyObject* const* arguments, std::size_t count,
                                   PyObject* keywords) const {
  const OrderedArguments ordered = converter_.put_in_order(arguments, count, keywords);
  return run(ordered.values, ordered.out);
}

}  // namespace cudalib::python
