// Ranks tell each other what they are about to do. Where they differ, NCCL itself would hang or
// give wrong data.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <cudalib/compute/collectives.hpp>

#include "compute/collectives/channel.hpp"

namespace cudalib::compute::detail {

enum class Operation : std::uint8_t {
  broadcast,
  reduce,
  all_reduce,
  all_gather,
  reduce_scatter,
  send,
};

const char* name_of(Operation operation);

/// It travels as its bytes, and has no padding.
struct Note {
  std::uint64_t elements;
  Operation operation;
  Dtype dtype;
  Reduction op = Reduction::sum;
  std::uint8_t format = 1;
  std::int32_t root = 0;

  bool operator==(const Note& other) const;
};

/// "all_reduce (sum) of 8 float32".
std::string call_text(const Note& note);

/// Room for a note from every rank, and for this rank's own.
constexpr std::size_t note_bytes(int count) {
  return sizeof(Note) * (static_cast<std::size_t>(count) + 1);
}

/// Throws std::invalid_argument on every rank, unless all of them give the same note.
void agree(Channel& channel, const Note& note);

/// Bytes on their way to or from a peer.
struct Message {
  void* data;
  std::size_t bytes;
  int peer;
};

/// Enqueues a send, a receive, or both as one operation.
void exchange(Channel& channel, const std::optional<Message>& sent,
              const std::optional<Message>& received);

/// Sends `note` to `destination`, if there is one, and returns the note of `source`, likewise.
std::optional<Note> exchange_notes(Channel& channel, const Note& note,
                                   std::optional<int> destination, std::optional<int> source);

}  // namespace cudalib::compute::detail
