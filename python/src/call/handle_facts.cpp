#include "handle_facts.hpp"

#include <mutex>

#include "values/handle.hpp"

namespace py = pybind11;

// No Python object is released under the lock: its destructor could call back in here.
namespace cudalib::python {
namespace {

std::mutex mutex;

std::map<HandleKey, HandleFacts>& known() {
  static auto& facts = *new std::map<HandleKey, HandleFacts>;  // outlives the interpreter
  return facts;
}

}  // namespace

HandleFacts facts_about(HandleKey key) {
  const std::lock_guard lock(mutex);
  const auto found = known().find(key);
  return found == known().end() ? HandleFacts{} : found->second;
}

void replace_facts(HandleKey key, HandleFacts facts) {
  const std::lock_guard lock(mutex);
  std::swap(known()[key], facts);
}

HandleFacts take_facts(HandleKey key) {
  const std::lock_guard lock(mutex);
  auto node = known().extract(key);
  return node ? std::move(node.mapped()) : HandleFacts{};
}

void remember_stream(HandleKey key, Word stream) {
  const std::lock_guard lock(mutex);
  known()[key].stream = stream;
}

Word remembered_stream(HandleKey key) {
  const std::lock_guard lock(mutex);
  const auto found = known().find(key);
  return found == known().end() ? 0 : found->second.stream.value_or(0);
}

void set_mark(HandleKey key, bool marked) {
  const std::lock_guard lock(mutex);
  known()[key].marked = marked;
}

void keep_alive(HandleKey key, KeptSlot slot, py::handle object) {
  auto kept = py::reinterpret_borrow<py::object>(object);
  const std::lock_guard lock(mutex);
  HandleFacts& facts = known()[key];
  std::swap(facts.kept[slot], kept);
  if (!object) facts.kept.erase(slot);
  if (facts.handle) as_handle(facts.handle)->keeps_arrays = !facts.kept.empty();
}

}  // namespace cudalib::python
