// Sending and combining device arrays between GPUs, on NCCL.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include <cudalib/compute/array_ref.hpp>
#include <cudalib/cudalib.hpp>

namespace cudalib::compute {

/// A peer didn't take part within the time limit.
class Timeout : public Error {
 public:
  using Error::Error;
};

/// Names a group. One rank makes it, and hands its bytes to the others.
using UniqueId = std::array<char, 128>;

/// The calling process must live until the group has formed. Throws LibraryNotFound without NCCL.
UniqueId unique_id();

enum class Reduction : std::uint8_t { sum, prod, min, max, avg };

struct CommunicatorOptions {
  /// By default, that of the current context.
  std::optional<int> device;
  /// For forming the group, and then for each operation. It may be infinite.
  std::chrono::duration<double> timeout{300};
  /// Whether ranks first compare their operation, size and dtype. The same on every rank.
  bool verify = true;
  /// Called now and then during a wait. If it throws, the communicator is aborted.
  std::function<void()> on_wait;
};

namespace detail {
class Channel;
}

/// One rank of a group.
///
/// An operation starts after the work on its arrays' streams, and returns when this rank's part is
/// done. Wrong arrays throw std::invalid_argument, and leave the communicator usable. A Timeout or
/// an Error from NCCL aborts it. Any thread may use it; operations take turns.
class Communicator {
 public:
  /// Returns when all `count` ranks have arrived.
  Communicator(const UniqueId& id, int rank, int count, CommunicatorOptions options = {});
  Communicator(Communicator&& other) noexcept;
  Communicator& operator=(Communicator&& other) noexcept;
  /// Closes, but waits only briefly for the other ranks.
  ~Communicator();

  int rank() const noexcept;
  int count() const noexcept;
  int device() const noexcept;
  bool closed() const noexcept;
  std::chrono::duration<double> timeout() const noexcept;
  void set_timeout(std::chrono::duration<double> timeout);

  /// Copies the root's `array` into every other rank's.
  void broadcast(const ArrayRef& array, int root = 0);
  /// `out` may be `array`. It is written on the root only.
  void reduce(const ArrayRef& array, const ArrayRef& out, Reduction op = Reduction::sum,
              int root = 0);
  /// `out` may be `array`.
  void all_reduce(const ArrayRef& array, const ArrayRef& out, Reduction op = Reduction::sum);
  /// `out` has count() times as many elements, and gets every rank's `array` in rank order.
  void all_gather(const ArrayRef& array, const ArrayRef& out);
  /// `array` has count() times as many elements, and `out` gets this rank's part of the result.
  void reduce_scatter(const ArrayRef& array, const ArrayRef& out, Reduction op = Reduction::sum);
  void send(const ArrayRef& array, int peer);
  void recv(const ArrayRef& out, int peer);
  /// Sends and receives at once, so that a ring can't deadlock. The peers call send_recv too.
  void send_recv(const ArrayRef& array, int destination, const ArrayRef& out, int source);

  /// Frees the communicator. Every rank closes its own; closing again does nothing.
  void close();
  /// Closes without regard for the other ranks, and ends another thread's operation with an Error.
  void abort() noexcept;

 private:
  std::unique_ptr<detail::Channel> channel_;
};

}  // namespace cudalib::compute
