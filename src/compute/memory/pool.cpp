#include "compute/memory/pool.hpp"

#include <algorithm>
#include <iterator>

#include "streams/backlog.hpp"
#include "streams/process.hpp"

// Freeing may wait for the device, so each function frees what it evicts after the lock is gone.

namespace cudalib::compute::detail {

// NOLINTNEXTLINE(bugprone-exception-escape): only without memory
void ReturnToPool::operator()(Resource* resource) const noexcept {
  Pool* const target = resource->lent ? &pools().quarantine : pool;
  if (streams::may_call_cuda()) return target->give(resource);
  streams::postpone([target, resource] { target->give(resource); });
}

Resource* Pool::remove(const Context& context, const Resource::Key& key) {
  streams::run_postponed();
  Entries dead;
  const std::lock_guard lock(mutex_);
  const auto match = std::find_if(entries_.rbegin(), entries_.rend(), [&](const auto& entry) {
    return entry->context == context && entry->key == key;
  });
  if (match != entries_.rend()) {
    Resource* resource = match->release();
    entries_.erase(std::next(match).base());
    idle_ -= resource->weight;
    return resource;
  }
  // The first call after a reset misses, which makes this the time to drop what the reset took.
  dead = take_unless(
      [&](const Resource& entry) { return entry.context == context || entry.context.alive(); });
  return nullptr;
}

Pool::Entries Pool::evict(std::size_t weight) {
  Entries evicted;
  while (idle_ > weight || entries_.size() > max_entries) {
    evicted.push_back(std::move(entries_.front()));
    entries_.erase(entries_.begin());
    idle_ -= evicted.back()->weight;
  }
  return evicted;
}

void Pool::give(Resource* resource) noexcept {
  if (streams::forked()) return;  // the lock may have been held when the process was copied
  std::unique_ptr<Resource> owned(resource);
  if (!owned->reusable || owned->weight > limit_ || !owned->context.alive()) return;
  Entries evicted;
  const std::lock_guard lock(mutex_);
  idle_ += owned->weight;
  entries_.push_back(std::move(owned));
  evicted = evict(limit_);
}

Pool::Entries Pool::take_all(const Context& context) {
  const std::lock_guard lock(mutex_);
  return take_unless([&](const Resource& entry) { return entry.context != context; });
}

Pool::Entries Pool::take_unless(const std::function<bool(const Resource&)>& stays) {
  const auto first = std::stable_partition(entries_.begin(), entries_.end(),
                                           [&](const auto& entry) { return stays(*entry); });
  Entries taken(std::make_move_iterator(first), std::make_move_iterator(entries_.end()));
  entries_.erase(first, entries_.end());
  for (const auto& entry : taken) idle_ -= entry->weight;
  return taken;
}

std::size_t Pool::size() {
  const std::lock_guard lock(mutex_);
  return entries_.size();
}

void Pool::trim(std::size_t weight) {
  if (streams::forked()) return;
  Entries evicted;
  const std::lock_guard lock(mutex_);
  evicted = evict(weight);
}

void Pool::set_limit(std::size_t limit) {
  limit_ = limit;
  trim(limit);
}

}  // namespace cudalib::compute::detail
