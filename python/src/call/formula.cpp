#include "formula.hpp"

#include <algorithm>
#include <limits>

namespace cudalib::python {
namespace {

using Op = Formula::Op;

constexpr std::size_t most_nodes = 2000;

int operand_count(Op op) {
  if (op >= Op::choice) return 3;
  if (op >= Op::add) return 2;
  return op >= Op::item ? 1 : 0;
}

void read_place(Formula::Node& node, const Words& parts, std::string_view word) {
  const auto code = detail::element_named(parts[2]);
  if (!code || (!code->is_integer() && code->bytes != sizeof(void*))) {
    throw BadRow("there is no integer in", word);
  }
  node.code = *code;
  const bool is_answer = node.op == Op::ask;
  const auto items = static_cast<std::int64_t>(sizeof(Query::Answer) / code->bytes);
  const std::int64_t at = number(parts[3], 0, is_answer ? items - 1 : INT32_MAX);
  node.offset = static_cast<std::uint32_t>(is_answer ? at * code->bytes : at);
}

void read_node(Formula::Node& node, std::string_view word, const CallTable& table, int parameters) {
  // Each with the number of its parts, between colons.
  constexpr std::pair<std::string_view, std::size_t> ops[] = {
      {"unknown", 1}, {"signed", 2}, {"unsigned", 2}, {"nonzero", 2}, {"note", 3}, {"ask", 5},
      {"item", 4},    {"sum", 4},    {"add", 1},      {"sub", 1},     {"mul", 1},  {"div", 1},
      {"shift", 1},   {"min", 1},    {"max", 1},      {"eq", 1},      {"lt", 1},   {"vector", 1},
      {"if", 1},      {"matrix", 1}, {"batch", 1}};
  const Words parts = split(word, ':');
  const auto* const op =
      std::find(std::begin(ops), std::end(ops), std::pair(parts[0], parts.size()));
  if (op == std::end(ops)) {
    node.number = static_cast<double>(number(word));
    return;
  }
  node.op = static_cast<Op>(op - ops);
  node.number = std::numeric_limits<double>::quiet_NaN();
  if (parts.size() > 1)
    node.parameter = static_cast<std::uint8_t>(number(parts[1], 0, parameters - 1));
  if (node.op == Op::note) node.note = parts[2];
  if (parts.size() > 3) read_place(node, parts, word);
  if (node.op == Op::ask) {
    node.query = std::make_unique<Query>(table, split(parts[4], ';'), parameters);
  }
}

using Shortcut = Formula::Shortcut;

bool read_span(const Formula::Node& node, Shortcut::Span& span) {
  span.is_matrix = node.op == Op::matrix;
  if (!span.is_matrix && node.op != Op::vector) return false;
  for (int i = 0; i < operand_count(node.op); ++i) {
    if (node.operands[i]->op != Op::signed_argument) return false;
    span.arguments[i] = node.operands[i]->parameter;
  }
  return true;
}

/// For `argument == value`, and for several of those joined by `or`.
bool read_choice(const Formula::Node& node, Shortcut& shortcut) {  // NOLINT(misc-no-recursion)
  const auto& [first, second, third] = node.operands;
  if (node.op == Op::choice) {
    return second->op == Op::number && second->number == 1 && read_choice(*first, shortcut) &&
           read_choice(*third, shortcut);
  }
  if (node.op != Op::eq || first->op != Op::signed_argument || second->op != Op::number ||
      !(second->number >= 0 && second->number < static_cast<double>(shortcut.values.size())) ||
      (shortcut.values.any() && shortcut.chooser != first->parameter)) {
    return false;
  }
  shortcut.chooser = first->parameter;
  shortcut.values.set(static_cast<std::size_t>(second->number));
  return true;
}

std::optional<Shortcut> shortcut_for(const Formula::Node& node) {
  Shortcut shortcut;
  if (read_span(node, shortcut.spans[1])) {
    shortcut.chooser = shortcut.spans[1].arguments[0];  // any that is there
    return shortcut;
  }
  const bool fits = node.op == Op::choice && read_choice(*node.operands[0], shortcut) &&
                    read_span(*node.operands[1], shortcut.spans[0]) &&
                    read_span(*node.operands[2], shortcut.spans[1]);
  return fits ? std::optional(shortcut) : std::nullopt;
}

}  // namespace

Formula::Formula(std::string_view text, const CallTable& table, int parameters) {
  const Words words = split(text, ',');
  if (words.size() > most_nodes) throw BadRow("too long is the formula", text);
  nodes.resize(words.size());
  std::vector<const Node*> waiting;  // from the last word back, operands come before their operator
  for (std::size_t i = words.size(); i-- > 0;) {
    Node& node = nodes[i];
    read_node(node, words[i], table, parameters);
    asks |= node.op == Op::ask;
    for (int operand = 0; operand < operand_count(node.op); ++operand) {
      if (waiting.empty()) throw BadRow("an operand is missing in", text);
      node.operands[operand] = waiting.back();
      waiting.pop_back();
    }
    waiting.push_back(&node);
  }
  if (waiting.size() != 1) throw BadRow("an operator is missing in", text);
  shortcut = shortcut_for(nodes[0]);
}

}  // namespace cudalib::python
