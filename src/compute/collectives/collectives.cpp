#include <cudalib/compute/collectives.hpp>

#include <cstring>
#include <stdexcept>
#include <string>
#include <utility>

#include <cudalib/compute/streams.hpp>

#include "compute/collectives/buffers.hpp"
#include "compute/collectives/channel.hpp"
#include "compute/collectives/notes.hpp"

namespace cudalib::compute {
namespace {

using detail::Buffers;
using detail::Channel;
using detail::Message;
using detail::Note;
using detail::Operation;

void require_rank(const char* role, int rank, int count) {
  if (rank >= 0 && rank < count) return;
  throw std::invalid_argument(std::string(role) + " is " + std::to_string(rank) +
                              ", but the ranks are 0 to " + std::to_string(count - 1));
}

void require_other_rank(const Channel& channel, int peer) {
  require_rank("peer", peer, channel.count);
  if (peer != channel.rank) return;
  throw std::invalid_argument("peer is this rank itself, " + std::to_string(peer) +
                              ", which would wait for ever: use send_recv");
}

// The input is `input_parts` equal parts, and the output `output_parts` of the same size.
void require_match(const ArrayRef& array, int input_parts, const ArrayRef& out, int output_parts) {
  if (array.dtype != out.dtype) {
    throw std::invalid_argument(std::string("the array is of ") + name_of(array.dtype) +
                                ", but the output is of " + name_of(out.dtype));
  }
  if (array.size() % input_parts != 0) {
    throw std::invalid_argument("the array's " + std::to_string(array.size()) +
                                " elements can't be split evenly among " +
                                std::to_string(input_parts) + " ranks");
  }
  const std::size_t needed = array.size() / input_parts * output_parts;
  if (out.size() != needed) {
    throw std::invalid_argument("the output must have " + std::to_string(needed) +
                                " elements, but has " + std::to_string(out.size()));
  }
}

std::ptrdiff_t own_part(const Channel& channel, const ArrayRef& part) {
  return static_cast<std::ptrdiff_t>(part.nbytes()) * channel.rank;
}

// `start(input, output, comm, stream)` calls NCCL's `function`, and captures by value.
template <class Start>
void run_collective(Channel& channel, const Note& note, const ArrayRef* input,
                    const ArrayRef* output, std::ptrdiff_t in_place_offset, const char* function,
                    Start start) {
  channel.operate(name_of(note.operation), [&] {
    Buffers buffers(channel, input, output, in_place_offset);
    agree(channel, note);
    if (note.elements == 0) return;
    channel.enqueue([start, from = buffers.input(), to = buffers.output(),
                     on = channel.resources()] { return start(from, to, on.comm, on.stream); },
                    function);
    buffers.finish();
  });
}

Note note_of(Operation operation, const ArrayRef& array, Reduction op = Reduction::sum,
             int root = 0) {
  return {array.size(), operation, array.dtype, op, Note{}.format, root};
}

void run_transfer(Channel& channel, const ArrayRef* array, std::optional<int> destination,
                  const ArrayRef* out, std::optional<int> source) {
  Buffers buffers(channel, array, out, std::nullopt);
  std::optional<Message> sent;
  std::optional<Message> received;
  if (array) sent = {buffers.input(), array->nbytes(), *destination};
  if (out) received = {buffers.output(), out->nbytes(), *source};

  std::optional<Note> offered;
  if (channel.verify || source == channel.rank) {
    const Note own = array ? note_of(Operation::send, *array) : Note{};
    offered = exchange_notes(channel, own, destination, source);
  }
  if (!offered || *offered == note_of(Operation::send, *out)) {
    exchange(channel, sent, received);
    return buffers.finish();
  }
  // The data is on its way. Taking it keeps the two ranks in step.
  const Array unwanted({static_cast<std::int64_t>(offered->elements)}, offered->dtype);
  order_after(channel.resources().stream, nullptr);
  exchange(channel, sent, Message{unwanted.data(), unwanted.nbytes(), *source});
  channel.synchronize();
  throw std::invalid_argument("the output has " + std::to_string(out->size()) + " " +
                              name_of(out->dtype) + ", but rank " + std::to_string(*source) +
                              " called " + call_text(*offered) + "; that message was dropped");
}

}  // namespace

UniqueId unique_id() {
  detail::require_nccl();
  const ncclUniqueId nccl_id = nccl::get_unique_id();
  UniqueId id;
  std::memcpy(id.data(), &nccl_id, id.size());
  return id;
}

Communicator::Communicator(const UniqueId& id, int rank, int count, CommunicatorOptions options) {
  constexpr int max_count = 1'000'000;
  if (count < 1 || count > max_count) {
    throw std::invalid_argument("count is " + std::to_string(count) + ", but must be 1 to " +
                                std::to_string(max_count));
  }
  require_rank("rank", rank, count);
  channel_ =
      std::make_unique<Channel>(id, rank, count, std::move(options), detail::note_bytes(count));
}

Communicator::Communicator(Communicator&&) noexcept = default;
Communicator& Communicator::operator=(Communicator&&) noexcept = default;
Communicator::~Communicator() = default;

int Communicator::rank() const noexcept { return channel_->rank; }
int Communicator::count() const noexcept { return channel_->count; }
int Communicator::device() const noexcept { return channel_->device; }
bool Communicator::closed() const noexcept { return channel_->closed(); }
detail::Seconds Communicator::timeout() const noexcept { return channel_->timeout(); }
void Communicator::set_timeout(detail::Seconds timeout) { channel_->set_timeout(timeout); }
void Communicator::close() { channel_->close(); }
void Communicator::abort() noexcept { channel_->abort(); }

void Communicator::broadcast(const ArrayRef& array, int root) {
  require_rank("root", root, count());
  const bool sends = root == rank();
  const std::size_t bytes = array.nbytes();
  run_collective(*channel_, note_of(Operation::broadcast, array, Reduction::sum, root),
                 sends ? &array : nullptr, sends ? nullptr : &array, 0, "ncclBroadcast",
                 [=](void* input, void* output, ncclComm_t comm, CUstream stream) {
                   void* data = sends ? input : output;
                   return ncclBroadcast(data, data, bytes, ncclUint8, root, comm, stream);
                 });
}

void Communicator::reduce(const ArrayRef& array, const ArrayRef& out, Reduction op, int root) {
  require_rank("root", root, count());
  const bool receives = root == rank();
  if (receives) require_match(array, 1, out, 1);
  const detail::Arithmetic how = detail::arithmetic_for(array.dtype, op);
  const std::size_t numbers = array.size() * how.parts;
  run_collective(*channel_, note_of(Operation::reduce, array, op, root), &array,
                 receives ? &out : nullptr, 0, "ncclReduce",
                 [=](void* input, void* output, ncclComm_t comm, CUstream stream) {
                   return ncclReduce(input, output, numbers, how.type, how.op, root, comm, stream);
                 });
}

void Communicator::all_reduce(const ArrayRef& array, const ArrayRef& out, Reduction op) {
  require_match(array, 1, out, 1);
  const detail::Arithmetic how = detail::arithmetic_for(array.dtype, op);
  const std::size_t numbers = array.size() * how.parts;
  run_collective(*channel_, note_of(Operation::all_reduce, array, op), &array, &out, 0,
                 "ncclAllReduce", [=](void* input, void* output, ncclComm_t comm, CUstream stream) {
                   return ncclAllReduce(input, output, numbers, how.type, how.op, comm, stream);
                 });
}

void Communicator::all_gather(const ArrayRef& array, const ArrayRef& out) {
  require_match(array, 1, out, count());
  const std::size_t bytes = array.nbytes();
  run_collective(*channel_, note_of(Operation::all_gather, array), &array, &out,
                 own_part(*channel_, array), "ncclAllGather",
                 [=](void* input, void* output, ncclComm_t comm, CUstream stream) {
                   return ncclAllGather(input, output, bytes, ncclUint8, comm, stream);
                 });
}

void Communicator::reduce_scatter(const ArrayRef& array, const ArrayRef& out, Reduction op) {
  require_match(array, count(), out, 1);
  const detail::Arithmetic how = detail::arithmetic_for(array.dtype, op);
  const std::size_t numbers = out.size() * how.parts;
  run_collective(*channel_, note_of(Operation::reduce_scatter, array, op), &array, &out,
                 -own_part(*channel_, out), "ncclReduceScatter",
                 [=](void* input, void* output, ncclComm_t comm, CUstream stream) {
                   return ncclReduceScatter(input, output, numbers, how.type, how.op, comm, stream);
                 });
}

void Communicator::send(const ArrayRef& array, int peer) {
  require_other_rank(*channel_, peer);
  channel_->operate("send", [&] { run_transfer(*channel_, &array, peer, nullptr, {}); });
}

void Communicator::recv(const ArrayRef& out, int peer) {
  require_other_rank(*channel_, peer);
  channel_->operate("recv", [&] { run_transfer(*channel_, nullptr, {}, &out, peer); });
}

void Communicator::send_recv(const ArrayRef& array, int destination, const ArrayRef& out,
                             int source) {
  require_rank("destination", destination, count());
  require_rank("source", source, count());
  if ((destination == rank()) != (source == rank())) {
    throw std::invalid_argument("a rank that is its own destination must be its own source too");
  }
  channel_->operate("send_recv",
                    [&] { run_transfer(*channel_, &array, destination, &out, source); });
}

}  // namespace cudalib::compute
