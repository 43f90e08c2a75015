#include "compute/memory/scratch.hpp"

#include <algorithm>
#include <utility>

#include "streams/capture.hpp"

namespace cudalib::compute::detail {
namespace {

/// The blocks of this thread's latest capture, which its graph owns.
struct Captured {
  std::uint64_t id = 0;
  CUstream stream = nullptr;
  std::vector<std::weak_ptr<Block>> blocks;
};
thread_local Captured latest_capture;

}  // namespace

void Scratch::serve_stream(CUstream stream) {
  stream_id_ = static_cast<std::int64_t>(cu::stream_get_id(stream)) + 1;
}

void Scratch::serve_capture(CUstream stream) {
  is_captured_ = true;
  const std::uint64_t id = streams::active_capture(stream).id;
  if (latest_capture.id != id || latest_capture.stream != stream) {
    latest_capture = {id, stream, {}};
  }
  for (const auto& known : latest_capture.blocks) {
    if (auto block = known.lock()) blocks_.push_back(std::move(block));
  }
}

std::shared_ptr<Block> Scratch::new_block(const Context& context, std::size_t bytes) const {
  if (!is_captured_) return device_block(context, bytes, stream_id_);
  std::shared_ptr<Block> block = unused_device_block(context, bytes);
  latest_capture.blocks.push_back(block);
  return block;
}

std::byte* Scratch::take(const Context& context, std::size_t bytes) {
  const auto first_free = blocks_.begin() + static_cast<std::ptrdiff_t>(taken_);
  auto best = blocks_.end();
  for (auto block = first_free; block != blocks_.end(); ++block) {
    const std::size_t size = (*block)->weight;
    if (size >= bytes && (best == blocks_.end() || size < (*best)->weight)) best = block;
  }
  if (best == blocks_.end()) best = blocks_.insert(best, new_block(context, bytes));
  std::swap(blocks_[taken_], *best);
  return blocks_[taken_++]->data;
}

}  // namespace cudalib::compute::detail
