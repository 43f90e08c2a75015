#include "handle_facts.hpp"

#include <mutex>
#include <unordered_map>

#include "values/handle.hpp"

namespace py = pybind11;

// No Python object is released under the lock: its destructor could call back in here.
namespace cudalib::python {
namespace {

std::mutex mutex;

struct HashKey {
  std::size_t operator()(HandleKey key) const noexcept { return key.second; }
};

using Table = std::unordered_map<HandleKey, std::unique_ptr<HandleFacts>, HashKey>;

// These outlive the interpreter.
Table& known() {
  static auto& table = *new Table;
  return table;
}

/// The last destroyed handle's place in the table, for the next one that is made.
Table::node_type& spare_node() {
  static auto& node = *new Table::node_type;
  return node;
}

HandleFacts& facts_about(HandleKey key) {
  std::unique_ptr<HandleFacts>& facts = known()[key];
  return *(facts ? facts : facts = std::make_unique<HandleFacts>());
}

/// What `read` gives for the handle, or its type's default if nothing is known.
template <class Read>
auto read_facts(HandleKey key, const Read& read) {
  const std::lock_guard lock(mutex);
  const auto found = known().find(key);
  return found == known().end() ? decltype(read(*found->second)){} : read(*found->second);
}

}  // namespace

std::vector<py::object> kept_by(HandleKey key) {
  return read_facts(key, [](const HandleFacts& facts) {
    std::vector<py::object> objects;
    objects.reserve(facts.kept.size());
    for (const auto& [slot, object] : facts.kept) objects.push_back(object);
    return objects;
  });
}

void replace_facts(HandleKey key, std::unique_ptr<HandleFacts> facts) {
  if (facts->on_host) key.first->some_on_host = true;
  const std::lock_guard lock(mutex);
  Table::node_type& node = spare_node();
  if (node) node.key() = key;
  std::swap(node ? known().insert(std::move(node)).position->second : known()[key], facts);
}

std::unique_ptr<HandleFacts> take_facts(HandleKey key) {
  const std::lock_guard lock(mutex);
  Table::node_type node = known().extract(key);
  if (!node) return nullptr;
  return std::move((spare_node() = std::move(node)).mapped());
}

void remember_stream(HandleKey key, Word stream) {
  const std::lock_guard lock(mutex);
  facts_about(key).stream = stream;
}

Word remembered_stream(HandleKey key) {
  return read_facts(key, [](const HandleFacts& facts) { return facts.stream.value_or(0); });
}

void set_mark(HandleKey key, bool marked) {
  const std::lock_guard lock(mutex);
  facts_about(key).marked = marked;
}

bool is_marked(HandleKey key) {
  return read_facts(key, [](const HandleFacts& facts) { return facts.marked; });
}

bool is_on_host(HandleKey key) {
  return read_facts(key, [](const HandleFacts& facts) { return facts.on_host; });
}

void set_note(HandleKey key, std::string_view name, double value) {
  const std::lock_guard lock(mutex);
  auto& notes = facts_about(key).notes;
  for (auto& note : notes) {
    if (note.first == name) return static_cast<void>(note.second = value);
  }
  notes.emplace_back(name, value);
}

std::optional<double> note_of(HandleKey key, std::string_view name) {
  return read_facts(key, [&](const HandleFacts& facts) -> std::optional<double> {
    for (const auto& note : facts.notes) {
      if (note.first == name) return note.second;
    }
    return std::nullopt;
  });
}

void keep_alive(HandleKey key, KeptSlot slot, py::handle object) {
  auto kept = py::reinterpret_borrow<py::object>(object);
  const std::lock_guard lock(mutex);
  HandleFacts& facts = facts_about(key);
  std::swap(facts.kept[slot], kept);
  if (!object) facts.kept.erase(slot);
  if (facts.handle) as_handle(facts.handle)->keeps_arrays = !facts.kept.empty();
}

}  // namespace cudalib::python
