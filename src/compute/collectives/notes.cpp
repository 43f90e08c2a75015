#include "compute/collectives/notes.hpp"

#include <cstring>
#include <stdexcept>
#include <type_traits>

namespace cudalib::compute::detail {
namespace {

static_assert(std::has_unique_object_representations_v<Note>);

// Slot 0 holds this rank's note, and those of the peers follow.
Note* device_slot(const Channel& channel, int slot) {
  return reinterpret_cast<Note*>(channel.resources().device_notes) + slot;
}

void upload(const Channel& channel, const Note& note) {
  const Channel::Resources& resources = channel.resources();
  std::memcpy(resources.host_notes, &note, sizeof note);
  cu::memcpy_htod_async(resources.device_notes, resources.host_notes, sizeof note,
                        resources.stream);
}

const Note* download(Channel& channel, int count) {
  const Channel::Resources& resources = channel.resources();
  Note* notes = static_cast<Note*>(resources.host_notes) + 1;
  cu::memcpy_dtoh_async(notes, resources.device_notes + sizeof(Note), count * sizeof(Note),
                        resources.stream);
  channel.synchronize();
  for (const Note* note = notes; note != notes + count; ++note) {
    if (note->format != Note{}.format || note->operation > Operation::send ||
        note->dtype > Dtype::complex128 || note->op > Reduction::avg) {
      channel.abort();
      throw Error("a peer sent data in place of a check: `verify` must be the same on every rank");
    }
  }
  return notes;
}

}  // namespace

const char* name_of(Operation operation) {
  constexpr const char* names[] = {"broadcast",  "reduce",         "all_reduce",
                                   "all_gather", "reduce_scatter", "send"};
  return names[static_cast<int>(operation)];
}

bool Note::operator==(const Note& other) const {
  return std::memcmp(this, &other, sizeof other) == 0;
}

std::string call_text(const Note& note) {
  constexpr const char* reductions[] = {" (sum)", " (prod)", " (min)", " (max)", " (avg)"};
  const Operation operation = note.operation;
  const bool rooted = operation == Operation::broadcast || operation == Operation::reduce;
  const bool reduces = operation == Operation::reduce || operation == Operation::all_reduce ||
                       operation == Operation::reduce_scatter;
  return name_of(operation) + std::string(reduces ? reductions[static_cast<int>(note.op)] : "") +
         " of " + std::to_string(note.elements) + " " + compute::name_of(note.dtype) +
         (rooted ? " with root " + std::to_string(note.root) : "");
}

void agree(Channel& channel, const Note& note) {
  if (!channel.verify || channel.count == 1) return;
  upload(channel, note);
  channel.enqueue(
      [own = device_slot(channel, 0), all = device_slot(channel, 1), on = channel.resources()] {
        return ncclAllGather(own, all, sizeof(Note), ncclUint8, on.comm, on.stream);
      },
      "ncclAllGather");
  const Note* notes = download(channel, channel.count);
  for (int rank = 0; rank < channel.count; ++rank) {
    if (notes[rank] == note) continue;
    throw std::invalid_argument("the ranks disagree: this one, " + std::to_string(channel.rank) +
                                ", calls " + call_text(note) + ", but rank " +
                                std::to_string(rank) + " calls " + call_text(notes[rank]));
  }
}

void exchange(Channel& channel, const std::optional<Message>& sent,
              const std::optional<Message>& received) {
  const auto group = [sent, received, on = channel.resources()] {
    if (const ncclResult_t status = ncclGroupStart(); status != ncclSuccess) return status;
    // ncclGroupEnd reports the first failure within the group.
    if (sent && sent->bytes != 0) {
      ncclSend(sent->data, sent->bytes, ncclUint8, sent->peer, on.comm, on.stream);
    }
    if (received && received->bytes != 0) {
      ncclRecv(received->data, received->bytes, ncclUint8, received->peer, on.comm, on.stream);
    }
    return ncclGroupEnd();
  };
  channel.enqueue(group, "ncclGroupEnd");
}

std::optional<Note> exchange_notes(Channel& channel, const Note& note,
                                   std::optional<int> destination, std::optional<int> source) {
  const auto message = [&](int slot, std::optional<int> peer) -> std::optional<Message> {
    if (!peer) return std::nullopt;
    return Message{device_slot(channel, slot), sizeof note, *peer};
  };
  if (destination) upload(channel, note);
  exchange(channel, message(0, destination), message(1, source));
  if (!source) return std::nullopt;
  return *download(channel, 1);
}

}  // namespace cudalib::compute::detail
