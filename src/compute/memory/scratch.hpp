// The device memory that one job works in, reused within it in its stream's order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "compute/memory/block.hpp"

namespace cudalib::compute::detail {

class Scratch {
 public:
  /// From now on it serves this stream, on which the work is left running.
  void serve_stream(CUstream stream);
  /// From now on it serves the graph that this stream is capturing. The calls of one stream in one
  /// capture share their memory.
  void serve_capture(CUstream stream);

  /// Throws OutOfMemory.
  std::byte* take(const Context& context, std::size_t bytes);

  /// What is taken during its life may be taken again afterwards.
  class Scope {
   public:
    explicit Scope(Scratch& scratch) : scratch_(scratch), outer_(scratch.taken_) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { scratch_.taken_ = outer_; }

   private:
    Scratch& scratch_;
    std::size_t outer_;
  };

  /// All that it has, for a graph to keep.
  const std::vector<std::shared_ptr<Block>>& blocks() const noexcept { return blocks_; }

 private:
  std::shared_ptr<Block> new_block(const Context& context, std::size_t bytes) const;

  std::vector<std::shared_ptr<Block>> blocks_;  // those that are taken come first
  std::size_t taken_ = 0;
  std::int64_t stream_id_ = 0;
  bool is_captured_ = false;
};

}  // namespace cudalib::compute::detail
