// The steps of a call, in order: convert, check, invoke, apply effects, build results.
#include "call.hpp"

#include <optional>
#include <utility>

#include "check.hpp"
#include "effects.hpp"
#include "invoke.hpp"
#include "outputs.hpp"
#include "short_way.hpp"
#include "values/release.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

/// After a call that waited, asking the GPU what has finished costs little.
void release_held_objects(Queues queues) {
  queues == Queues::wait || queues == Queues::reset ? poll_and_release() : release_finished();
}

/// A call that won't reach its library asks it nothing.
class MutedQueries {
 public:
  explicit MutedQueries(const detail::Symbol& symbol)
      : replacer_(detail::current_replacer.load(std::memory_order_acquire)) {
    if (replacer_ == nullptr) return;
    outer_ = std::exchange(Query::muted, replacer_->state(symbol) == detail::Replaced::now);
  }
  MutedQueries(const MutedQueries&) = delete;
  MutedQueries& operator=(const MutedQueries&) = delete;
  ~MutedQueries() {
    if (replacer_ != nullptr) Query::muted = outer_;
  }

 private:
  const detail::Replacer* replacer_;
  bool outer_ = false;
};

/// Of a dense array, conversion read only what the short way needs.
void view_dense_arrays(Frame& frame) {
  for (std::size_t i = 0; i < frame.dense_count; ++i) {
    convert_by_role(frame, *frame.dense[i].parameter, frame.dense[i].object);
  }
  frame.dense_count = 0;
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): a second form has no third
Call::Call(Entry& entry, bool short_name, bool per_thread, std::string name)
    : spelling_{entry, short_name, per_thread, std::move(name)},
      has_lists_(has_list_outputs(spelling_)),
      has_effects_(has_effects(entry)),
      is_plain_(!has_lists_ && !has_effects_ && entry.queues <= Queues::work &&
                entry.fails_if == FailsIf::nothing),
      converter_(spelling_, is_plain_),
      results_(spelling_) {
  if (short_name && entry.has_second_form) {
    second_form_ = std::make_unique<Call>(Entry::find(*entry.table, entry.name + "/2"), true,
                                          per_thread, spelling_.name);
  }
}

py::object Call::run(PyObject* const* arguments, PyObject* out) const {
  Frame frame(spelling_);
  converter_.convert(frame, arguments, out);
  detail::Result result;
  if (CUDALIB_RARELY(!is_plain_ || !call_the_short_way(frame, result))) return the_long_way(frame);
  has_succeeded(frame, result);
  return results_.build(frame, result);
}

py::object Call::the_long_way(Frame& frame) const {
  view_dense_arrays(frame);
  if (frame.pointer_count != 0) check_pointers(frame);
  detail::Result result;
  if (!has_lists_ || prepare_lists(frame)) {
    std::optional<Effects> effects;
    if (has_effects_) effects.emplace(frame);
    invoke(frame, result);
    if (spelling_.short_name) check_value(spelling_.entry, result);
    if (has_succeeded(frame, result) && effects) effects->apply();
  }
  py::object value = results_.build(frame, result);
  release_held_objects(spelling_.entry.queues);
  return value;
}

// NOLINTNEXTLINE(misc-no-recursion)
py::object Call::run_with_keywords(PyObject* const* arguments, std::size_t count,
                                   PyObject* keywords) const {
  const std::size_t all = count + (keywords != nullptr ? PyTuple_GET_SIZE(keywords) : 0);
  if (second_form_ && all == second_form_->converter_.argument_count() &&
      all != converter_.argument_count()) {
    return (*second_form_)(arguments, count, keywords);
  }
  const MutedQueries muted(spelling_.entry.slot.symbol);
  OrderedArguments ordered;
  converter_.put_in_order(ordered, arguments, count, keywords);
  return run(ordered.values, ordered.out);
}

}  // namespace cudalib::python
