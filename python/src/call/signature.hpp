// A function's row of the call table, parsed. generator/cudalib_gen/render/call_rows.py writes it:
// the columns of tables/call_table.hpp, of which the result and each parameter are
// "name role word word=value ...". docs/library-format.md has the words.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "attribute_types.hpp"
#include "base/inlining.hpp"
#include "element_words.hpp"
#include "formula.hpp"
#include "query.hpp"

namespace cudalib::python {

constexpr int no_parameter = -1;

// clang-format off
enum class Role : std::uint8_t {
  value, record, handle, string, callback, device, host, any, opaque, arguments, setting,
  scalar,
  probed,  // `host` or `opaque` with that flag. From `scalar` on, no int is passed on unseen.
  update, result, out, reading, count, zero,
};
// clang-format on

/// How a value that a function returns tells of failure.
enum class FailsIf : std::uint8_t { nothing, negative, null };

struct Entry;

struct Parameter {
  int index = 0;
  std::string_view name;
  std::vector<std::string_view> later_names;  // what later releases call it
  Role role = Role::value;
  Element element;
  std::optional<std::int64_t> default_value;

  bool read_only = false;
  bool binary = false;
  bool kept = false;
  bool destroys = false;
  bool on_host = false;
  bool is_stream = false;
  bool sets_stream = false;
  bool once = false;
  bool by_reference = false;
  bool late = false;
  bool probed = false;
  bool takes_sequence = false;
  bool writes_items = false;
  bool unless_null = false;
  bool null_if_empty = false;
  bool ends_at_zero = false;
  bool counts_bytes = false;  // in `need`

  // Other parameters that this one depends on.
  int length = no_parameter;
  int filled = no_parameter;
  int listed = no_parameter;
  int type = no_parameter;
  int complex = no_parameter;
  int keeper = no_parameter;
  int label = no_parameter;
  int attribute = no_parameter;
  int in_place = no_parameter;
  int written_if = no_parameter;
  std::size_t fixed_length = 0;
  std::string initial;                  // the first bytes of an output
  std::shared_ptr<const Formula> need;  // in place of `length`
  std::shared_ptr<const Formula> type_formula;
  int stream_offset = -1;  // of the field in which a struct names the call's stream

  std::uint32_t host_modes = 1;  // a bit for each pointer mode
  std::string_view size_function;
  std::string_view destroy_function;
  std::shared_ptr<std::atomic<Entry*>> destroyer;  // its entry, from its first use on
  std::string_view callback_type;
  std::string_view slot;  // where its keeper has it
  std::string_view released_slot;
  std::vector<Word> marks;
  std::vector<std::pair<std::optional<Word>, Element>> codes;  // no value: the default
  std::shared_ptr<const Query> stream_query;
  std::shared_ptr<const Query> mode_query;
  std::shared_ptr<const Query> mode_setter;
  std::shared_ptr<const Query> type_query;
  std::shared_ptr<const Query> addresses_query;
  std::shared_ptr<Parameter> item;  // of a batch
  std::shared_ptr<const std::vector<AttributeType>> attribute_types;
  std::vector<std::pair<std::string_view, std::shared_ptr<const Formula>>> notes;

  bool is_called(std::string_view keyword) const {
    return name == keyword || std::count(later_names.begin(), later_names.end(), keyword) != 0;
  }
  bool is_list() const {
    return length != no_parameter || fixed_length != 0 || need || !size_function.empty();
  }
  bool has_own_element() const { return type == no_parameter && !type_formula; }
  /// It points to a value that the short name takes or returns as it is.
  bool is_indirect() const { return role >= Role::scalar && role != Role::probed; }
  bool follows_pointer_mode() const { return is_indirect() && role <= Role::result; }
};

enum class Returns : std::uint8_t { status, query, value };

/// What a function does to its stream: the keys of `[streams]` in the library file.
enum class Queues : std::uint8_t { nothing, work, wait, reset, progress, group_start, group_end };

/// One function of one library. Entries live for ever.
struct Entry {
  /// Throws Error, with the table's path, if the row is damaged.
  static Entry& find(const CallTable& table, std::string_view symbol);
  /// A new entry, which nothing else knows of.
  static std::unique_ptr<Entry> read(const CallTable& table, std::string_view symbol);

  /// Call it without the GIL, since it may load the library.
  void resolve() {
    if (CUDALIB_RARELY(!slot.symbol.function.load(std::memory_order_acquire)))
      detail::resolve(slot.symbol);
  }

  /// Needs no GIL. The symbol must be resolved.
  void invoke(const Word* arguments, void* result) {
    if (void* function = slot.direct.load(std::memory_order_acquire); CUDALIB_MOSTLY(function)) {
      slot.symbol.thunk(function, arguments, result);
    } else {
      detail::call_slowly(slot.symbol, arguments, result);
    }
  }

  struct Slot {
    detail::Symbol symbol;
    std::atomic<void*> direct{nullptr};  // null while calls are traced
  } slot{};

  std::atomic<const void*> short_call{nullptr};  // for call_entry

  const CallTable* table = nullptr;
  std::string key;  // of its row: the name, and "/2" for a short name's second form
  std::string name;
  std::string exported;
  std::string trace_signature;
  std::string_view per_thread_twin;
  HandleType header = nullptr;  // stands for the handle of functions that have none

  Parameter result;
  Returns returns = Returns::value;
  Queues queues = Queues::nothing;
  FailsIf fails_if = FailsIf::nothing;
  bool instant = false;
  bool has_second_form = false;
  int not_ready = 0;
  int in_progress = 0;
  std::vector<int> also_success;
  std::vector<Parameter> parameters;

  int first_handle = no_parameter;
  int mode_handle = no_parameter;
  std::vector<const Parameter*> stream_sources;  // in the order in which they count
  // Of the function that gives the library's last message.
  int message_text = no_parameter;
  int message_size = no_parameter;
};

}  // namespace cudalib::python
