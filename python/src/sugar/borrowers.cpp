#include "borrowers.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include <cudalib/compute/context.hpp>

#include "streams/capture.hpp"
#include "streams/order.hpp"
#include "values/gil.hpp"

namespace cudalib::python {
namespace {

// For Python without a GIL. No Python object is released under it.
std::mutex borrowers_mutex;

/// False where a capture is in the way.
bool wait_for(const PeerStream& borrower) {
  // Using a stream that was destroyed crashes, and CUDA can't tell whether it was.
  if (borrower.owner.is_none()) {
    streams::wait_for_context();
    return true;
  }
  compute::order_after(CU_STREAM_LEGACY, borrower.stream);
  return streams::capture_of(borrower.stream) == streams::Capture::none &&
         streams::capture_of(CU_STREAM_LEGACY) == streams::Capture::none;
}

}  // namespace

Borrowers::Token Borrowers::add(PeerStream stream) {
  if (stream.owner.is_none()) stream.stream = nullptr;  // one wait serves them all
  const std::lock_guard lock(borrowers_mutex);
  for (const auto& entry : entries_) {
    Token token = entry->stream.stream == stream.stream ? entry->token.lock() : nullptr;
    if (token) return token;
  }
  Token token = std::make_shared<char>();
  entries_.push_back(std::make_shared<Entry>(Entry{std::move(stream), token}));
  return token;
}

void Borrowers::replace_latest(const std::vector<PeerStream>& streams) {
  std::vector<Token> tokens;
  tokens.reserve(streams.size());
  for (const PeerStream& stream : streams) tokens.push_back(add(stream));
  const std::lock_guard lock(borrowers_mutex);
  latest_ = std::move(tokens);
}

std::vector<PeerStream> Borrowers::catch_up(const void* address) {
  std::unique_lock lock(borrowers_mutex);
  const std::vector<std::shared_ptr<Entry>> known = entries_;
  lock.unlock();
  if (known.empty() || address == nullptr) return {};

  std::vector<PeerStream> present;
  for (const auto& entry : known) {
    const bool gone = entry->token.expired();
    const bool waited = without_gil([&] {
      const compute::ContextScope scope(compute::Context::of(address));
      return wait_for(entry->stream);
    });
    if (!gone) present.push_back(entry->stream);
    if (!gone || !waited) continue;
    const std::lock_guard removing(borrowers_mutex);
    entries_.erase(std::remove(entries_.begin(), entries_.end(), entry), entries_.end());
  }
  return present;
}

}  // namespace cudalib::python
