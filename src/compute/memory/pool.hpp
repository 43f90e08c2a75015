// Keeps idle resources for reuse. One that is in use is out of the pool, so it is never shared.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include <cudalib/compute/context.hpp>

namespace cudalib::compute::detail {

/// Something costly to make. Its destructor frees it.
class Resource {
 public:
  /// Resources of one context with equal keys can stand in for each other.
  using Key = std::array<std::int64_t, 15>;

  Resource(const Context& context, const Key& key, std::size_t weight)
      : context(context), key(key), weight(weight) {}
  Resource(const Resource&) = delete;
  Resource& operator=(const Resource&) = delete;
  virtual ~Resource() = default;

  const Context context;
  Key key;
  /// What it counts for against the pool's limit.
  const std::size_t weight;
  bool reusable = true;
  /// Whether others have had its address, and so may still have work on it, on any stream.
  std::atomic<bool> lent{false};
};

class Pool;

struct ReturnToPool {
  void operator()(Resource* resource) const noexcept;
  Pool* pool = nullptr;
};

template <class T>
using Lease = std::unique_ptr<T, ReturnToPool>;

class Pool {
 public:
  using Entries = std::vector<std::unique_ptr<Resource>>;
  static constexpr std::size_t max_entries = 1024;

  explicit Pool(std::size_t limit) : limit_(limit) {}

  /// The matching resource that was used last, or null.
  template <class T>
  Lease<T> take(const Context& context, const Resource::Key& key) {
    return adopt(static_cast<T*>(remove(context, key)));
  }

  template <class T>
  Lease<T> adopt(T* resource) noexcept {
    return Lease<T>(resource, ReturnToPool{this});
  }

  void give(Resource* resource) noexcept;
  Entries take_all(const Context& context);
  /// Frees the longest idle, until at most `weight` is left.
  void trim(std::size_t weight);

  std::size_t size();
  std::size_t idle() const noexcept { return idle_; }
  std::size_t limit() const noexcept { return limit_; }
  void set_limit(std::size_t limit);

 private:
  Resource* remove(const Context& context, const Resource::Key& key);
  Entries evict(std::size_t weight);
  Entries take_unless(const std::function<bool(const Resource&)>& stays);

  std::mutex mutex_;
  Entries entries_;  // the longest idle first
  std::atomic<std::size_t> idle_{0};
  std::atomic<std::size_t> limit_;
};

struct Pools {
  Pool device;
  /// Device memory that was lent. It is idle only after a wait for its whole context.
  Pool quarantine;
  Pool page_locked;
  Pool plans;
  Pool handles;
  /// cuBLASLt's descriptions of products, and the streams on which batches cross the bus.
  Pool small_things;
  std::atomic<bool> has_own_limits{false};
  /// Idle or not.
  std::atomic<std::size_t> device_bytes{0};
  std::atomic<std::size_t> page_locked_bytes{0};
};

/// Never destroyed, since arrays may outlive any static object.
Pools& pools();

}  // namespace cudalib::compute::detail
