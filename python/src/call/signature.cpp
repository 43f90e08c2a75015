#include "signature.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <map>
#include <memory>
#include <mutex>

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/thunk.hpp>

#include "tables/thunks.hpp"

namespace cudalib::python {
namespace {

template <class Value, std::size_t N>
const Value* lookup(const std::pair<std::string_view, Value> (&table)[N], std::string_view word) {
  for (const auto& [key, value] : table) {
    if (key == word) return &value;
  }
  return nullptr;
}

template <class Enum, std::size_t N>
Enum enumerator(const std::string_view (&words)[N], std::string_view word) {
  const auto* const found = std::find(words, words + N, word);
  if (found == words + N) throw BadRow("there is the unknown word", word);
  return static_cast<Enum>(found - words);
}

int status_in(std::string_view text) { return static_cast<int>(number(text, INT_MIN, UINT_MAX)); }

std::string bytes_from_hex(std::string_view text, std::size_t most) {
  std::string bytes(text.size() / 2, '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const char* const digits = &text[2 * i];
    auto& byte = reinterpret_cast<unsigned char&>(bytes[i]);
    if (i >= most || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
      throw BadRow("no struct can start with", text);
    }
  }
  return bytes;
}

/// `count` is how many parameters the function has.
// NOLINTNEXTLINE(misc-no-recursion): for a batch's item
void read_word(Parameter& parameter, std::string_view word, const CallTable& table, int count) {
  using P = Parameter;
  constexpr std::pair<std::string_view, bool P::*> flags[] = {{"const", &P::read_only},
                                                              {"bytes", &P::binary},
                                                              {"kept", &P::kept},
                                                              {"destroys", &P::destroys},
                                                              {"on_host", &P::on_host},
                                                              {"is_stream", &P::is_stream},
                                                              {"sets_stream", &P::sets_stream},
                                                              {"once", &P::once},
                                                              {"by_reference", &P::by_reference},
                                                              {"late", &P::late},
                                                              {"probed", &P::probed},
                                                              {"sequence", &P::takes_sequence},
                                                              {"writes_items", &P::writes_items},
                                                              {"unless_null", &P::unless_null},
                                                              {"null_if_empty", &P::null_if_empty},
                                                              {"ends_at_zero", &P::ends_at_zero}};
  constexpr std::pair<std::string_view, int P::*> links[] = {
      {"length", &P::length},     {"filled", &P::filled},
      {"listed", &P::listed},     {"type", &P::type},
      {"complex", &P::complex},   {"keeper", &P::keeper},
      {"label", &P::label},       {"attribute", &P::attribute},
      {"in_place", &P::in_place}, {"written_if", &P::written_if}};
  constexpr std::pair<std::string_view, std::string_view P::*> texts[] = {
      {"size", &P::size_function},
      {"destroy", &P::destroy_function},
      {"callback", &P::callback_type},
      {"slot", &P::slot},
      {"releases", &P::released_slot}};
  constexpr std::pair<std::string_view, std::shared_ptr<const Query> P::*> queries[] = {
      {"stream", &P::stream_query},
      {"mode", &P::mode_query},
      {"type_query", &P::type_query},
      {"addresses_query", &P::addresses_query}};

  const auto [key, value] = key_and_value(word, '=');
  if (read_element_word(parameter.element, key, value, table.folder)) return;
  const auto formula = [&, text = value] { return std::make_shared<Formula>(text, table, count); };
  if (const auto* flag = lookup(flags, key)) {
    parameter.** flag = true;
  } else if (const auto* link = lookup(links, key)) {
    parameter.** link = static_cast<int>(number(value, 0, count - 1));
  } else if (const auto* text = lookup(texts, key)) {
    parameter.** text = value;
  } else if (const auto* query = lookup(queries, key)) {
    parameter.** query = std::make_shared<Query>(table, split(value, ','));
  } else if (key == "set_mode") {
    parameter.mode_setter = std::make_shared<Query>(table, Words{value, "$", "extra"});
  } else if (key == "need" || key == "need_bytes") {
    parameter.need = formula();
    parameter.counts_bytes = key == "need_bytes";
  } else if (key == "type_from") {
    parameter.type_formula = formula();
  } else if (key.substr(0, 5) == "note.") {
    parameter.notes.emplace_back(key.substr(5), formula());
  } else if (key.substr(0, 5) == "item." && parameter.role == Role::device) {
    if (!parameter.item) parameter.item = std::make_shared<Parameter>();
    read_word(*parameter.item, word.substr(5), table, count);
  } else if (key == "attributes") {
    parameter.attribute_types =
        std::make_shared<std::vector<AttributeType>>(read_attribute_types(table, value));
  } else if (key == "starts") {
    parameter.initial = bytes_from_hex(value, parameter.element.bytes);
  } else if (key == "also") {
    parameter.later_names.push_back(value);
  } else if (key == "default") {
    parameter.default_value = number(value);
  } else if (key == "fixed") {
    parameter.fixed_length = bytes_in(value);
  } else if (key == "stream_at") {
    const std::int64_t last = std::int64_t{parameter.element.bytes} - std::int64_t{sizeof(Word)};
    parameter.stream_offset = static_cast<int>(number(value, 0, last));
  } else if (key == "host_modes") {
    parameter.host_modes = 0;
    for (const auto mode : split(value, ',')) parameter.host_modes |= 1U << number(mode, 0, 31);
  } else if (key == "marks") {
    for (const auto mark : split(value, ',')) parameter.marks.push_back(number(mark));
  } else if (key == "codes") {
    for (const auto pair : split(value, ',')) {
      const auto [when, code] = key_and_value(pair, ':');
      parameter.codes.emplace_back(when == "*" ? std::nullopt : std::optional<Word>(number(when)),
                                   element_in(code));
    }
  } else if (key != "owned" && key != "borrowed") {  // `destroy` says all that these mean
    throw BadRow("there is the unknown word", word);
  }
}

/// The functions that a parameter names are called with arguments made for them.
void check_helpers(const Parameter& parameter, const CallTable& table, std::size_t count) {
  const auto parameters_of = [&](std::string_view symbol) {
    return table.function(symbol).size() - column::first_parameter;
  };
  if (const std::string_view sizer = parameter.size_function; !sizer.empty()) {
    const std::size_t taken = parameters_of(sizer);
    if (taken == 0 || taken > count + 1) throw BadRow("no size can be asked of", sizer);
  }
  if (const std::string_view destroyer = parameter.destroy_function; !destroyer.empty()) {
    if (parameters_of(destroyer) == 0 || !parameter.element.handle) {
      throw BadRow("no handle can be given to", destroyer);
    }
  }
  const bool is_value = parameter.role == Role::setting || parameter.role == Role::reading;
  if ((parameter.attribute == no_parameter) != !parameter.attribute_types ||
      (is_value && (!parameter.attribute_types || parameter.length == no_parameter))) {
    throw BadRow("no attribute can be given to", parameter.name);
  }
}

Parameter read_parameter(const Words& words, const CallTable& table, int count) {
  constexpr std::string_view roles[] = {"value",   "record",  "handle", "string", "callback",
                                        "device",  "host",    "any",    "opaque", "arguments",
                                        "setting", "scalar",  "probed", "update", "result",
                                        "out",     "reading", "count",  "zero"};
  if (words.size() < 2) throw BadRow("there is no role after", words[0]);
  Parameter parameter;
  parameter.name = parameter.slot = words[0];
  parameter.role = enumerator<Role>(roles, words[1] == "pointer" ? "opaque" : words[1]);
  for (std::size_t i = 2; i < words.size(); ++i) read_word(parameter, words[i], table, count);
  check_helpers(parameter, table, static_cast<std::size_t>(count));
  if (!parameter.destroy_function.empty()) {
    parameter.destroyer = std::make_shared<std::atomic<Entry*>>(nullptr);
  }
  parameter.read_only |= parameter.role == Role::scalar;
  if (parameter.probed && (parameter.role == Role::host || parameter.role == Role::opaque)) {
    parameter.role = Role::probed;
  }
  return parameter;
}

void read_result(Entry& entry, std::string_view text) {
  constexpr std::string_view returns[] = {"status", "query", "value"};
  constexpr std::string_view failures[] = {"status", "zero", "reason", "reason_output", "negated"};
  constexpr std::string_view queues[] = {"nothing",  "work",        "wait",     "reset",
                                         "progress", "group_start", "group_end"};
  Words others;
  for (const std::string_view word : split(text, ' ')) {
    const auto [key, value] = key_and_value(word, '=');
    if (key == "returns") {
      entry.returns = enumerator<Returns>(returns, value);
    } else if (key == "failure") {
      entry.slot.symbol.failure = enumerator<detail::Failure>(failures, value);
    } else if (key == "queues") {
      entry.queues = enumerator<Queues>(queues, value);
    } else if (key == "fails_if") {
      constexpr std::string_view signs[] = {"nothing", "negative", "null"};
      entry.fails_if = enumerator<FailsIf>(signs, value);
    } else if (key == "stream_owner") {
      entry.header = handle_type(value);
    } else if (key == "instant") {
      entry.instant = true;
    } else if (key == "second_form") {
      entry.has_second_form = true;
    } else if (key == "not_ready") {
      entry.not_ready = status_in(value);
    } else if (key == "in_progress") {
      entry.in_progress = status_in(value);
    } else if (key == "ok") {
      entry.also_success.push_back(status_in(value));
    } else {
      others.push_back(word);
    }
  }
  if (others.empty()) throw BadRow("there is no result in", text);
  entry.result = read_parameter(others, *entry.table, 0);
  if (entry.result.element.bytes > sizeof(detail::Result)) throw BadRow("too large is", text);
}

/// A stream among the arguments comes before one that a handle is asked for.
void find_stream_sources(Entry& entry) {
  for (const Parameter& parameter : entry.parameters) {
    if (parameter.is_stream || parameter.stream_offset >= 0)
      entry.stream_sources.push_back(&parameter);
  }
  for (const Parameter& parameter : entry.parameters) {
    if (parameter.stream_query) entry.stream_sources.push_back(&parameter);
  }
}

void find_message_buffer(Entry& entry) {
  const Words words = entry.table->file.find("message");
  if (words.size() != entry.parameters.size() + 1 || words[0] != entry.name) return;
  const auto text = std::find(words.begin(), words.end(), "text");
  const auto size = std::find(words.begin(), words.end(), "size");
  if (text == words.end() || size == words.end()) return;
  entry.message_text = static_cast<int>(text - words.begin()) - 1;
  entry.message_size = static_cast<int>(size - words.begin()) - 1;
}

std::unique_ptr<Entry> read_entry(const CallTable& table, std::string_view name) {
  const Words columns = table.function(name);
  const std::size_t count = columns.size() - column::first_parameter;
  const std::string_view traced = split(columns[column::trace], ';')[0];
  if (count > max_parameters || split(traced, ' ').size() != count + 1) {
    throw BadRow("the parameters don't add up in", name);
  }
  auto entry = std::make_unique<Entry>();
  entry->table = &table;
  entry->key = name;
  entry->name = name.substr(0, name.find('/'));
  entry->exported = columns[column::exported];
  entry->per_thread_twin = columns[column::twin];
  entry->header = handle_type(columns[column::header]);
  entry->trace_signature = columns[column::trace];
  read_result(*entry, columns[column::result]);
  for (std::size_t index = 0; index < count; ++index) {
    const Words words = split(columns[column::first_parameter + index], ' ');
    Parameter& added =
        entry->parameters.emplace_back(read_parameter(words, table, static_cast<int>(count)));
    added.index = static_cast<int>(index);
    if (added.item) {
      added.item->index = added.index;
      added.item->role = Role::device;
    }
    if (added.role == Role::handle && !added.element.handle)
      throw BadRow("no handle is", added.name);
    if (added.role == Role::handle && !added.is_stream && entry->first_handle == no_parameter) {
      entry->first_handle = added.index;
    }
    if (added.mode_query && entry->mode_handle == no_parameter) entry->mode_handle = added.index;
  }
  find_stream_sources(*entry);
  find_message_buffer(*entry);

  detail::Symbol& slot = entry->slot.symbol;
  slot.set = &table.symbols;
  slot.name = entry->exported.c_str();
  slot.signature = entry->trace_signature.c_str();
  slot.thunk = thunk_for(columns[column::shape], count);
  slot.route = [](detail::Symbol& routed, void* function) {
    reinterpret_cast<Entry::Slot&>(routed).direct.store(function);
  };
  return entry;
}

}  // namespace

std::unique_ptr<Entry> Entry::read(const CallTable& table, std::string_view symbol) {
  return table.file.read([&] { return read_entry(table, symbol); });
}

Entry& Entry::find(const CallTable& table, std::string_view symbol) {
  static std::mutex mutex;
  static auto& entries =
      *new std::map<std::pair<const CallTable*, std::string_view>, std::unique_ptr<Entry>>;
  const std::lock_guard lock(mutex);
  if (const auto known = entries.find({&table, symbol}); known != entries.end()) {
    return *known->second;
  }
  std::unique_ptr<Entry> entry = read(table, symbol);
  const std::string_view key = entry->key;
  return *(entries[{&table, key}] = std::move(entry));
}

}  // namespace cudalib::python
