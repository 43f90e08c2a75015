#include "effects.hpp"

#include <cstring>
#include <forward_list>
#include <mutex>

#include "handle.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

bool makes_handle(const Parameter& parameter) {
  return parameter.role == Role::out && parameter.element.handle && !parameter.is_list() &&
         (!parameter.destroy_function.empty() || parameter.on_host);
}

std::optional<HandleKey> key_of(const Frame& frame, const Parameter& parameter) {
  Word value = frame.words[parameter.index];
  if (parameter.role != Role::handle) {
    const auto* const address = reinterpret_cast<const void*>(std::exchange(value, 0));
    if (address == nullptr) return std::nullopt;
    std::memcpy(&value, address, parameter.element.bytes);
  }
  return HandleKey(parameter.element.handle, value);
}

}  // namespace

bool has_effect(const Parameter& parameter) {
  return makes_handle(parameter) || parameter.destroys || parameter.kept || parameter.sets_stream ||
         parameter.late;
}

void prepare_late_outputs(Frame& frame) {
  static auto& cells = *new std::forward_list<Frame::Cell>;
  static std::mutex mutex;
  for (const Parameter& parameter : frame.entry.parameters) {
    if (!parameter.late || !frame.short_name) continue;
    const std::lock_guard lock(mutex);
    frame.words[parameter.index] = reinterpret_cast<Word>(&cells.emplace_front());
  }
}

void Destruction::mark(const Ended& ended, bool destroyed) {
  for (const py::handle object : {ended.argument, py::handle(ended.facts.handle)}) {
    if (Handle* handle = object ? as_handle(object) : nullptr) handle->destroyed = destroyed;
  }
}

Destruction::Destruction(const Frame& frame) {
  for (const Parameter& parameter : frame.entry.parameters) {
    if (!parameter.destroys) continue;
    if (const auto key = key_of(frame, parameter)) {
      ended_.push_back({*key, take_facts(*key), frame.objects[parameter.index]});
      mark(ended_.back(), true);
    }
  }
}

Destruction::~Destruction() {  // NOLINT(bugprone-exception-escape): only without memory
  if (confirmed_) return;
  for (Ended& ended : ended_) {
    mark(ended, false);
    if (ended.facts.handle || !ended.facts.kept.empty()) {
      replace_facts(ended.key, std::move(ended.facts));
    }
  }
}

void record_effects(const Frame& frame) {
  std::optional<HandleKey> owner = frame.first_handle();
  for (const Parameter& parameter : frame.entry.parameters) {
    const auto key = makes_handle(parameter) ? key_of(frame, parameter) : std::nullopt;
    if (!key) continue;
    HandleFacts facts;
    facts.on_host = parameter.on_host;
    if (frame.short_name) {
      facts.handle = py::reinterpret_borrow<py::object>(frame.objects[parameter.index]);
    }
    replace_facts(*key, std::move(facts));
    owner = key;
  }
  for (const Parameter& parameter : frame.entry.parameters) {
    if (parameter.kept) {
      const bool named = parameter.keeper != no_parameter;
      const auto keeper = named ? key_of(frame, frame.entry.parameters[parameter.keeper]) : owner;
      if (keeper) keep_alive(*keeper, parameter.name, frame.objects[parameter.index]);
    }
    if (parameter.sets_stream) {
      remember_stream(owner.value_or(frame.stream_owner()), frame.words[parameter.index]);
    }
  }
}

}  // namespace cudalib::python
