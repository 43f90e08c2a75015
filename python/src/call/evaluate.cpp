#include "evaluate.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/inlining.hpp"
#include "element_of.hpp"
#include "values/gil.hpp"

namespace cudalib::python {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

double integer_at(ElementType code, const void* place) {
  const std::uint64_t bits = load_integer(code, place);
  return code.kind == ElementKind::sint ? static_cast<double>(static_cast<std::int64_t>(bits))
                                        : static_cast<double>(bits);
}

// NOLINTBEGIN(misc-no-recursion)
struct Evaluation {
  using Node = Formula::Node;
  using Op = Formula::Op;

  CUDALIB_ALWAYS_INLINE double of(const Node* node) const {
    if (node->op == Op::signed_argument) {
      return static_cast<double>(static_cast<std::int64_t>(frame.words[node->parameter]));
    }
    return node->op == Op::number ? node->number : compute(*node);
  }

  /// The commonest operators. The rest is apart, so that this needs few registers.
  double compute(const Node& whole) const {
    const Node* node = &whole;
    while (node->op == Op::choice) {
      const double condition = of(node->operands[0]);
      if (std::isnan(condition)) return unknown;
      node = node->operands[condition != 0 ? 1 : 2];
    }
    if (node->op < Op::add) return node->op <= Op::signed_argument ? of(node) : look_up(*node);
    const double a = of(node->operands[0]);
    const double b = of(node->operands[1]);
    if (std::isunordered(a, b)) return unknown;
    switch (node->op) {
      case Op::eq:
        return a == b ? 1 : 0;
      case Op::matrix: {
        const double ld = of(node->operands[2]);
        if (strides != nullptr) strides->push_back(1);
        return ld < a ? 0 : repeat(a, b, ld);
      }
      case Op::batch:
        return repeat(a, b, of(node->operands[2]));
      case Op::vector:
        return repeat(1, a, std::fabs(b));
      default:
        return arithmetic(node->op, a, b);
    }
  }

  double repeat(double length, double count, double stride) const {
    if (strides != nullptr) strides->push_back(stride);
    if (length <= 0 || count <= 0) return 0;
    return length + (count - 1) * (stride < 0 ? 0 : stride);
  }

  static double arithmetic(Op op, double a, double b) {
    switch (op) {
      case Op::add:
        return a + b;
      case Op::sub:
        return a - b;
      case Op::mul:
        return a * b;
      case Op::div:
        return b == 0 ? unknown : std::floor(a / b);
      case Op::shift:
        return b < 0 ? unknown : a * std::exp2(std::min(b, 128.0));
      case Op::min:
        return std::min(a, b);
      case Op::max:
        return std::max(a, b);
      default:
        return a < b ? 1 : 0;
    }
  }

  PYBIND11_NOINLINE double look_up(const Node& node) const {
    const Word argument = frame.words[node.parameter];
    const Parameter& parameter = frame.entry.parameters[node.parameter];
    switch (node.op) {
      case Op::unsigned_argument:
        return static_cast<double>(argument);
      case Op::nonzero:
        return is_nonzero(parameter);
      case Op::note:
        return note_of({parameter.element.handle, argument}, node.note).value_or(unknown);
      case Op::ask:
        return ask(node, parameter);
      case Op::item:
        return sum(node, of(node.operands[0]), 1);
      default:
        return sum(node, 0, of(node.operands[0]));
    }
  }

  double ask(const Node& node, const Parameter& parameter) const {
    const Word handle = frame.words[node.parameter];
    const bool is_null = handle == 0 && parameter.element.code == elements::ptr;
    Query::Answer answer;
    if ((is_null && node.query->is_about_handle()) ||
        !node.query->ask(handle, 0, frame.words, answer)) {
      return unknown;
    }
    return integer_at(node.code, reinterpret_cast<const char*>(&answer) + node.offset);
  }

  /// Null unless the parameter is known to point to that many bytes on the host.
  const char* host_memory(int index, double bytes) const {
    const auto* const memory = reinterpret_cast<const char*>(frame.words[index]);
    if (has_succeeded) return memory;
    if (frame.is_in_cell(index)) return bytes <= sizeof(Frame::Cell) ? memory : nullptr;
    for (std::size_t i = 0; i < frame.pointer_count; ++i) {
      const Frame::Pointer& pointer = frame.pointers[i];
      if (pointer.parameter->index != index) continue;
      const ArrayView* const view = pointer.pointee.view;
      const bool is_plain = view && view->memory != Memory::device && view->is_contiguous();
      const std::size_t size = is_plain ? view->nbytes() : view ? 0 : pointer.pointee.bytes;
      return bytes <= static_cast<double>(size) ? memory : nullptr;
    }
    return nullptr;
  }

  double sum(const Node& node, double first, double count) const {
    if (!(first >= 0 && count >= 0)) return unknown;
    const char* item = host_memory(node.parameter, node.offset + (first + count) * node.code.bytes);
    if (item == nullptr) return unknown;
    item += node.offset + static_cast<std::size_t>(first) * node.code.bytes;
    double total = 0;
    for (auto left = static_cast<std::size_t>(count); left > 0; --left, item += node.code.bytes) {
      total += integer_at(node.code, item);
    }
    return total;
  }

  double is_nonzero(const Parameter& scalar) const {
    const Element element = linked_element(frame, scalar);
    const char* const bytes = host_memory(scalar.index, element.bytes);
    if (bytes == nullptr || has_succeeded || element.code == elements::none) return unknown;
    return std::any_of(bytes, bytes + element.bytes, [](char byte) { return byte != 0; }) ? 1 : 0;
  }

  const Frame& frame;
  std::vector<double>* strides;
  bool has_succeeded;
};
// NOLINTEND(misc-no-recursion)

double run(const Formula& formula, const Evaluation& evaluation) {
  if (!formula.asks) return evaluation.compute(formula.nodes[0]);
  return without_gil([&] { return evaluation.compute(formula.nodes[0]); });
}

}  // namespace

double evaluate(const Formula& formula, const Frame& frame, std::vector<double>* strides) {
  if (formula.shortcut && strides == nullptr) return formula.shortcut->of(frame.words);
  return run(formula, {frame, strides, false});
}

double evaluate_after_success(const Formula& formula, const Frame& frame) {
  return run(formula, {frame, nullptr, true});
}

}  // namespace cudalib::python
