#include "compute/pool.hpp"

#include <algorithm>
#include <iterator>

#include "compute/process.hpp"

// Freeing may wait for the device, so each function lets its victims die after the lock is gone.

namespace cudalib::compute::detail {

void ReturnToPool::operator()(Resource* resource) const noexcept { pool->give(resource); }

Resource* Pool::remove(const Context& context, const Resource::Key& key) {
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
  const auto first_dead = std::stable_partition(entries_.begin(), entries_.end(), [&](auto& entry) {
    return entry->context == context || entry->context.alive();
  });
  dead.assign(std::make_move_iterator(first_dead), std::make_move_iterator(entries_.end()));
  entries_.erase(first_dead, entries_.end());
  for (const auto& entry : dead) idle_ -= entry->weight;
  return nullptr;
}

Pool::Entries Pool::evict(std::size_t weight) {
  Entries victims;
  while (idle_ > weight || entries_.size() > max_entries) {
    victims.push_back(std::move(entries_.front()));
    entries_.erase(entries_.begin());
    idle_ -= victims.back()->weight;
  }
  return victims;
}

void Pool::give(Resource* resource) noexcept {
  if (forked()) return;  // the lock may have been held when the process was copied
  std::unique_ptr<Resource> owned(resource);
  if (!owned->reusable || owned->weight > limit_ || !owned->context.alive()) return;
  Entries victims;
  const std::lock_guard lock(mutex_);
  idle_ += owned->weight;
  entries_.push_back(std::move(owned));
  victims = evict(limit_);
}

void Pool::trim(std::size_t weight) {
  if (forked()) return;
  Entries victims;
  const std::lock_guard lock(mutex_);
  victims = evict(weight);
}

void Pool::set_limit(std::size_t limit) {
  limit_ = limit;
  trim(limit);
}

}  // namespace cudalib::compute::detail
