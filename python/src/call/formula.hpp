// An integer expression of a call's arguments, as generator/cudalib_gen/render/formula_words.py
// writes it. evaluate.hpp computes it.
#pragma once

#include <bitset>
#include <cmath>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/element.hpp"
#include "query.hpp"

namespace cudalib::python {

struct Formula {
  // clang-format off
  enum class Op : std::uint8_t {
    number, signed_argument, unsigned_argument, nonzero, note, ask,  // with no operand
    item, sum,                                                       // one
    add, sub, mul, div, shift, min, max, eq, lt, vector,             // two
    choice, matrix, batch,                                           // three
  };
  // clang-format on

  struct Node {
    Op op = Op::number;
    std::uint8_t parameter = 0;
    detail::ElementType code{};  // of an item or an answer
    std::uint32_t offset = 0;    // where that is, in bytes
    double number = 0;           // NaN for "unknown"
    const Node* operands[3] = {};
    std::string_view note;
    std::unique_ptr<const Query> query;
  };

  /// The commonest formulas, in a form that takes a few instructions: a vector or a matrix of plain
  /// arguments, or one of two by an argument's value.
  struct Shortcut {
    struct Span {
      bool is_matrix;
      std::uint8_t arguments[3];
    };

    CUDALIB_ALWAYS_INLINE double of(const Word* words) const {
      const Span& span = spans[words[chooser] < values.size() && values[words[chooser]] ? 0 : 1];
      const auto argument = [&](int i) {
        return static_cast<double>(static_cast<std::int64_t>(words[span.arguments[i]]));
      };
      const double a = argument(0);
      const double b = argument(1);
      if (!span.is_matrix) return a <= 0 ? 0 : 1 + (a - 1) * std::fabs(b);
      return a <= 0 || b <= 0 || argument(2) < a ? 0 : a + (b - 1) * argument(2);
    }

    std::uint8_t chooser = 0;
    Span spans[2] = {};
    std::bitset<128> values;  // for which it is the first
  };

  /// `parameters` is how many the function has.
  Formula(std::string_view text, const CallTable& table, int parameters);

  std::optional<Shortcut> shortcut;
  std::vector<Node> nodes;  // the first is the whole
  bool asks = false;        // it calls the library
};

}  // namespace cudalib::python
