// An NCCL whose ranks are threads, and whose device memory is host memory. As with the
// real one, calls that don't match never end, and freeing a communicator waits for the peers.
#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <tuple>
#include <vector>

namespace {

enum Status { success = 0, invalid_argument = 4, remote_error = 6, in_progress = 7 };
enum Op { sum, product, maximum, minimum, average };
enum class Kind { broadcast, reduce, all_reduce, all_gather, reduce_scatter };
constexpr std::size_t type_sizes[] = {1, 1, 4, 4, 8, 8, 2, 4, 8, 2};

struct Id {
  int number;
  char rest[124];
};

struct Config {
  std::size_t size;
  unsigned magic;
  unsigned version;
  int blocking;
};

struct Collective {
  Kind kind;
  const void* input;
  void* output;
  std::size_t count;
  int type;
  int op;
  int root;

  auto shared() const { return std::tie(kind, count, type, op, root); }
};

struct Message {
  void* data;
  std::size_t bytes;
  int peer;
};

struct Rank {
  std::vector<Rank>* group = nullptr;
  bool arrived = false;
  bool gone = false;
  std::optional<Collective> collective;
  std::optional<Message> sending;
  std::optional<Message> receiving;
};

struct World {
  std::mutex mutex;
  std::condition_variable left;
  std::map<int, std::vector<Rank>> groups;
  int ids = 0;
  int open = 0;
};

World& world = *new World;  // NOLINT(bugprone-throwing-static-initialization)

template <class T>
void combine(const std::vector<Rank>& ranks, std::size_t count, int op, char* result) {
  for (std::size_t i = 0; i < count; ++i) {
    T total = static_cast<const T*>(ranks[0].collective->input)[i];
    for (std::size_t r = 1; r < ranks.size(); ++r) {
      const T value = static_cast<const T*>(ranks[r].collective->input)[i];
      const T choices[] = {T(total + value), T(total * value), std::max(total, value),
                           std::min(total, value), T(total + value)};
      total = choices[op];
    }
    if (op == average) total /= static_cast<T>(ranks.size());
    std::memcpy(result + i * sizeof total, &total, sizeof total);
  }
}

void run(std::vector<Rank>& ranks, const Collective& call) {
  const std::size_t bytes = call.count * type_sizes[call.type];
  const bool spread = call.kind == Kind::all_gather || call.kind == Kind::reduce_scatter;
  std::vector<char> result(bytes * (spread ? ranks.size() : 1));
  if (call.kind == Kind::broadcast) {
    std::memcpy(result.data(), ranks[call.root].collective->input, bytes);
  } else if (call.kind == Kind::all_gather) {
    for (std::size_t r = 0; r < ranks.size(); ++r) {
      std::memcpy(&result[r * bytes], ranks[r].collective->input, bytes);
    }
  } else {
    const std::map<int, decltype(&combine<int>)> combiners{{1, combine<std::uint8_t>},
                                                           {2, combine<std::int32_t>},
                                                           {4, combine<std::int64_t>},
                                                           {7, combine<float>},
                                                           {8, combine<double>}};
    combiners.at(call.type)(ranks, result.size() / type_sizes[call.type], call.op, result.data());
  }
  for (std::size_t r = 0; r < ranks.size(); ++r) {
    void* output = ranks[r].collective->output;
    if (call.kind == Kind::reduce_scatter) {
      std::memcpy(output, &result[r * bytes], bytes);
    } else if (call.kind != Kind::reduce || r == static_cast<std::size_t>(call.root)) {
      std::memcpy(output, result.data(), result.size());
    }
    ranks[r].collective.reset();
  }
}

extern "C" int ncclCommGetAsyncError(Rank* rank, int* status);

/// What a call returns once it has posted its work. The variable overrides the configuration.
int outcome(Rank* rank) {
  int status = in_progress;
  while (status == in_progress && std::getenv("NCCL_COMM_BLOCKING") != nullptr) {
    std::this_thread::yield();
    ncclCommGetAsyncError(rank, &status);
  }
  return status;
}

thread_local Rank* rank_of_group = nullptr;

int post(Rank* rank, const Collective& call) {
  std::unique_lock lock(world.mutex);
  rank->collective = call;
  std::vector<Rank>& ranks = *rank->group;
  const auto matches = [&](const Rank& other) {
    return other.collective && other.collective->shared() == call.shared();
  };
  if (std::all_of(ranks.begin(), ranks.end(), matches)) run(ranks, call);
  lock.unlock();
  return outcome(rank);
}

int post(Rank* rank, std::optional<Message> Rank::* slot, const Message& message) {
  const std::lock_guard lock(world.mutex);
  rank->*slot = message;
  rank_of_group = rank;
  std::vector<Rank>& ranks = *rank->group;
  for (Rank& sender : ranks) {
    if (!sender.sending) continue;
    std::optional<Message>& wanted = ranks[sender.sending->peer].receiving;
    if (!wanted || &ranks[wanted->peer] != &sender || wanted->bytes != sender.sending->bytes) {
      continue;
    }
    std::memcpy(wanted->data, sender.sending->data, wanted->bytes);
    wanted.reset();
    sender.sending.reset();
  }
  return success;
}

bool all_are(bool Rank::* state, const Rank* rank) {
  return std::all_of(rank->group->begin(), rank->group->end(),
                     [&](const Rank& other) { return other.*state; });
}

int leave(Rank* rank, bool waits) {
  std::unique_lock lock(world.mutex);
  *rank = {rank->group, true, true, {}, {}, {}};
  world.left.notify_all();
  world.left.wait(lock, [&] { return !waits || all_are(&Rank::gone, rank); });
  --world.open;
  return success;
}

}  // namespace

extern "C" {

int ncclGetUniqueId(Id* id) {
  const std::lock_guard lock(world.mutex);
  *id = {++world.ids, {}};
  return success;
}

int ncclCommInitRankConfig(Rank** comm, int count, Id id, int rank, const Config* config) {
  if (config->magic != 0xcafebeef || config->blocking != 0 || id.number == 0) {
    return invalid_argument;
  }
  std::unique_lock lock(world.mutex);
  std::vector<Rank>& group = world.groups.try_emplace(id.number, count).first->second;
  *comm = &group.at(rank);
  (*comm)->group = &group;
  (*comm)->arrived = true;
  ++world.open;
  lock.unlock();
  return outcome(*comm);
}

int ncclCommGetAsyncError(Rank* rank, int* status) {
  const std::lock_guard lock(world.mutex);
  const bool busy = rank->collective || rank->sending || rank->receiving;
  const auto lost = [&](const std::optional<Message>& message) {
    return message && (*rank->group)[message->peer].gone;
  };
  const bool broken = lost(rank->sending) || lost(rank->receiving) ||
                      (rank->collective && std::any_of(rank->group->begin(), rank->group->end(),
                                                       [](Rank& other) { return other.gone; }));
  *status = broken ? remote_error : busy || !all_are(&Rank::arrived, rank) ? in_progress : success;
  return success;
}

const char* ncclGetLastError(Rank*) { return "the stand-in's own words"; }
int ncclCommDestroy(Rank* rank) { return leave(rank, true); }
int ncclCommAbort(Rank* rank) { return leave(rank, false); }
int ncclGroupStart() {
  rank_of_group = nullptr;
  return success;
}
int ncclGroupEnd() { return rank_of_group != nullptr ? outcome(rank_of_group) : success; }

int ncclSend(void* data, std::size_t count, int type, int peer, Rank* rank, void*) {
  return post(rank, &Rank::sending, {data, count * type_sizes[type], peer});
}
int ncclRecv(void* data, std::size_t count, int type, int peer, Rank* rank, void*) {
  return post(rank, &Rank::receiving, {data, count * type_sizes[type], peer});
}
int ncclBroadcast(void* in, void* out, std::size_t count, int type, int root, Rank* rank, void*) {
  return post(rank, {Kind::broadcast, in, out, count, type, 0, root});
}
int ncclReduce(void* in, void* out, std::size_t count, int type, int op, int root, Rank* rank,
               void*) {
  return post(rank, {Kind::reduce, in, out, count, type, op, root});
}
int ncclAllReduce(void* in, void* out, std::size_t count, int type, int op, Rank* rank, void*) {
  return post(rank, {Kind::all_reduce, in, out, count, type, op, 0});
}
int ncclAllGather(void* in, void* out, std::size_t count, int type, Rank* rank, void*) {
  return post(rank, {Kind::all_gather, in, out, count, type, 0, 0});
}
int ncclReduceScatter(void* in, void* out, std::size_t count, int type, int op, Rank* rank, void*) {
  return post(rank, {Kind::reduce_scatter, in, out, count, type, op, 0});
}

int stand_in_open_communicators() {
  const std::lock_guard lock(world.mutex);
  return world.open;
}
}
