#include "effects.hpp"

#include <algorithm>
#include <cstring>

#include "evaluate.hpp"
#include "outputs.hpp"
#include "status.hpp"
#include "values/ctypes_object.hpp"
#include "values/handle.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

bool makes_handle(const Parameter& parameter) {
  return parameter.role == Role::out && parameter.element.handle && !parameter.is_list() &&
         (!parameter.destroy_function.empty() || parameter.on_host);
}

/// What was passed or, for an output, written.
std::optional<Word> value_of(const Frame& frame, const Parameter& parameter, bool indirect) {
  Word value = frame.words[parameter.index];
  if (indirect) {
    const auto* const address = reinterpret_cast<const void*>(std::exchange(value, 0));
    if (address == nullptr) return std::nullopt;
    std::memcpy(&value, address, std::min<std::size_t>(parameter.element.bytes, sizeof value));
  }
  return value;
}

std::optional<HandleKey> key_of(const Frame& frame, const Parameter& parameter) {
  const auto value = value_of(frame, parameter, parameter.role != Role::handle);
  return value ? std::optional(HandleKey(parameter.element.handle, *value)) : std::nullopt;
}

Word label_in(const Frame& frame, int index) {
  if (index == no_parameter) return 0;
  const Parameter& label = frame.entry.parameters[index];
  return value_of(frame, label, label.is_indirect()).value_or(0);
}

/// What owns the argument's memory. For text, that is its encoded copy.
py::handle owner_of_memory(Frame& frame, const Parameter& parameter) {
  if (parameter.role == Role::string && frame.extras_if_any()) {
    const auto* const text = reinterpret_cast<const char*>(frame.words[parameter.index]);
    for (const py::object& object : frame.extras_if_any()->objects) {
      if (PyBytes_Check(object.ptr()) && PyBytes_AS_STRING(object.ptr()) == text) return object;
    }
  }
  return object_of(frame, parameter);
}

/// A struct has no facts, so its Python object is the keeper. One given by address keeps nothing.
void keep_in_struct(Frame& frame, const Parameter& parameter) {
  const auto given = CtypesObject::of(object_of(frame, frame.entry.parameters[parameter.keeper]));
  if (!given) return;
  auto record = py::reinterpret_borrow<py::object>(given->object);
  if (given->kind == CtypesObject::Kind::reference) record = record.attr("_obj");
  if (!py::hasattr(record, "__dict__")) return;
  py::setattr(record, ("_kept_" + std::string(parameter.slot)).c_str(),
              owner_of_memory(frame, parameter));
}

void keep_or_release(Frame& frame, const Parameter& parameter, std::optional<HandleKey> keeper) {
  const bool releases = !parameter.released_slot.empty();
  const int label = releases ? parameter.index : parameter.label;
  if (parameter.keeper != no_parameter) {
    const Parameter& named = frame.entry.parameters[parameter.keeper];
    // For other roles, `frame.objects` isn't always set.
    const bool is_seen = named.role == Role::out || named.role == Role::probed;
    if (is_seen && !named.element.record.empty()) return keep_in_struct(frame, parameter);
    keeper = key_of(frame, named);
  } else if (!keeper && label != no_parameter) {
    keeper = HandleKey(nullptr, 0);  // the process
  }
  if (!keeper || (parameter.unless_null && frame.words[parameter.index] == 0)) return;
  keep_alive(*keeper, {releases ? parameter.released_slot : parameter.slot, label_in(frame, label)},
             releases ? py::handle() : owner_of_memory(frame, parameter));
}

}  // namespace

bool has_effects(const Entry& entry) {
  return entry.message_text != no_parameter ||
         std::any_of(
             entry.parameters.begin(), entry.parameters.end(), [](const Parameter& parameter) {
               return makes_handle(parameter) || parameter.destroys || parameter.kept ||
                      parameter.sets_stream || parameter.late || !parameter.released_slot.empty() ||
                      !parameter.marks.empty() || !parameter.notes.empty();
             });
}

void Effects::mark(const Ended& ended, bool destroyed) {
  for (const py::handle object :
       {ended.argument, ended.facts ? py::handle(ended.facts->handle) : py::handle()}) {
    if (Handle* handle = object ? as_handle(object) : nullptr) handle->destroyed = destroyed;
  }
}

Effects::Effects(Frame& frame) : frame_(frame) {
  for (const Parameter& parameter : frame.entry.parameters) {
    if (parameter.late && frame.spelling.short_name) prepare_late_output(frame, parameter);
    if (!parameter.destroys) continue;
    if (const auto key = key_of(frame, parameter)) {
      auto others = ended_ ? std::make_unique<Ended>(std::move(*ended_)) : nullptr;
      ended_ = Ended{*key, take_facts(*key), frame.objects[parameter.index], std::move(others)};
      mark(*ended_, true);
    }
  }
}

Effects::~Effects() {  // NOLINT(bugprone-exception-escape): only without memory
  if (applied_) return;
  for (Ended* ended = ended_ ? &*ended_ : nullptr; ended != nullptr; ended = ended->next.get()) {
    mark(*ended, false);
    if (ended->facts) replace_facts(ended->key, std::move(ended->facts));
  }
}

void Effects::apply() {
  applied_ = true;
  if (frame_.entry.message_text != no_parameter) repeat_last_message(frame_);
  std::optional<HandleKey> owner = frame_.first_handle();
  for (const Parameter& parameter : frame_.entry.parameters) {
    const auto key = makes_handle(parameter) ? key_of(frame_, parameter) : std::nullopt;
    if (!key) continue;
    auto facts = std::make_unique<HandleFacts>();
    facts->on_host = parameter.on_host;
    if (frame_.spelling.short_name) {
      facts->handle = py::reinterpret_borrow<py::object>(object_of(frame_, parameter));
    }
    replace_facts(*key, std::move(facts));
    owner = key;
  }
  for (const Parameter& parameter : frame_.entry.parameters) {
    if (parameter.kept || !parameter.released_slot.empty()) {
      keep_or_release(frame_, parameter, owner);
    }
    if (const auto& marks = parameter.marks; owner && !marks.empty()) {
      set_mark(*owner, std::count(marks.begin(), marks.end(), frame_.words[parameter.index]) != 0);
    }
    if (const auto key = parameter.notes.empty() ? std::nullopt : key_of(frame_, parameter)) {
      for (const auto& [name, formula] : parameter.notes) {
        set_note(*key, name, evaluate_after_success(*formula, frame_));
      }
    }
    if (parameter.sets_stream) {
      remember_stream(owner.value_or(frame_.stream_owner()), frame_.words[parameter.index]);
    }
  }
}

}  // namespace cudalib::python
