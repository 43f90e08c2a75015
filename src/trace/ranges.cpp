#include "trace/ranges.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <cudalib/nvtx3/nvToolsExt.h>

#include "base/fork.hpp"
#include "trace/facts.hpp"
#include "trace/listeners.hpp"
#include "trace/value.hpp"

namespace cudalib::trace {

struct RangeFunction {
  std::string_view action;
  std::vector<std::string_view> parameters;
};

namespace {

using detail::Word;

// A program that never ends its ranges must not fill the memory.
constexpr std::size_t most_remembered = 65536;

struct OpenRanges {
  std::mutex mutex;
  std::map<std::pair<std::uint64_t, Word>, std::vector<Range>> pushed;  // by thread and domain
  std::map<Word, Range> started;
  std::map<Word, std::string> registered;
  Word last_made_up = Word{1} << 48U;
};

std::string wide_text(const wchar_t* text) {
  std::string narrow;
  for (; *text != 0 && narrow.size() < longest_text * 2; ++text) {
    const std::uint32_t code = std::char_traits<wchar_t>::to_int_type(*text);
    const int further = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    narrow += static_cast<char>((further != 0 ? 0xFF80U >> further : 0) | code >> 6 * further);
    for (int i = further - 1; i >= 0; --i) narrow += static_cast<char>(0x80 | (code >> 6 * i & 63));
  }
  return clean_text(narrow.c_str());
}

std::string message_of(const OpenRanges& open, const nvtxEventAttributes_t& attributes) {
  const nvtxMessageValue_t& message = attributes.message;
  if (attributes.messageType == NVTX_MESSAGE_TYPE_REGISTERED) {
    const auto known = open.registered.find(reinterpret_cast<Word>(message.registered));
    return known != open.registered.end() ? known->second : "(registered before the trace)";
  }
  if (attributes.messageType == NVTX_MESSAGE_UNKNOWN || message.ascii == nullptr) return {};
  if (attributes.messageType == NVTX_MESSAGE_TYPE_ASCII) return clean_text(message.ascii);
  return wide_text(reinterpret_cast<const wchar_t*>(message.ascii));
}

/// The range that the call ends, if any.
std::optional<Range> apply(OpenRanges& open, const RangeFunction& function, const Word* arguments,
                           Word& result) {
  Range range{{}, this_thread(), Clock::now()};
  Word domain = 0;
  Word id = 0;
  for (const std::string_view kind : function.parameters) {
    const Word argument = *arguments++;
    if (kind == "domain" || kind == "id") {
      (kind == "id" ? id : domain) = argument;
    } else if (argument != 0) {
      range.name =
          kind == "text"
              ? clean_text(reinterpret_cast<const char*>(argument))
              : message_of(open, *reinterpret_cast<const nvtxEventAttributes_t*>(argument));
    }
  }
  range.nested = domain == 0 && function.action != "start";
  const auto own_result = [&] { return result = result != 0 ? result : ++open.last_made_up; };
  const auto ended = [now = range.start](Range begun) {
    begun.duration = now - begun.start;
    return begun;
  };

  if (function.action == "mark") return range;
  if (function.action == "register" && open.registered.size() < most_remembered) {
    open.registered[own_result()] = range.name;
  } else if (function.action == "start" && open.started.size() < most_remembered) {
    open.started[own_result()] = range;
  } else if (function.action == "end") {
    if (auto begun = open.started.extract(id)) return ended(std::move(begun.mapped()));
  } else if (function.action == "push") {
    std::vector<Range>& stack = open.pushed[{range.thread, domain}];
    if (stack.size() == most_remembered) stack.clear();
    stack.push_back(range);
  } else if (function.action == "pop") {
    const auto stack = open.pushed.find({range.thread, domain});
    if (stack == open.pushed.end()) return std::nullopt;
    range = ended(std::move(stack->second.back()));
    stack->second.pop_back();
    if (stack->second.empty()) open.pushed.erase(stack);
    return range;
  }
  return std::nullopt;
}

}  // namespace

const RangeFunction* find_range_function(std::string_view symbol) {
  static const auto& functions = *[] {
    auto* const all = new std::map<std::string_view, RangeFunction>;
    for (std::string_view row : facts("range")) {
      RangeFunction& function = (*all)[take_word(row)];
      function.action = take_word(row);
      while (!row.empty()) function.parameters.push_back(take_word(row));
    }
    return all;
  }();
  const auto found = functions.find(symbol);
  return found != functions.end() ? &found->second : nullptr;
}

bool ends_range(const RangeFunction& function) noexcept {
  return function.action == "pop" || function.action == "end";
}

bool gives_id(const RangeFunction& function) noexcept {
  return function.action == "start" || function.action == "register";
}

void follow_range_call(const RangeFunction& function, const Word* arguments, Word& result) {
  auto& open = detail::per_process<OpenRanges>();
  std::unique_lock lock(open.mutex);
  const std::optional<Range> range = apply(open, function, arguments, result);
  lock.unlock();
  if (range) publish(*range);
}

void forget_open_ranges() {
  auto& open = detail::per_process<OpenRanges>();
  const std::lock_guard lock(open.mutex);
  open.pushed.clear();
  open.started.clear();
}

}  // namespace cudalib::trace
