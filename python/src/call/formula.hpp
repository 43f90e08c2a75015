// An integer expression of a call's arguments, as generator/cudalib_gen/render/formula_words.py
// writes it. evaluate.hpp computes it.
#pragma once

#include <memory>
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
    add, sub, mul, div, min, max, eq, lt, vector,                    // two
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

  /// `parameters` is how many the function has.
  Formula(std::string_view text, const CallTable& table, int parameters);

  std::vector<Node> nodes;  // the first is the whole
  bool asks = false;        // it calls the library
};

}  // namespace cudalib::python
