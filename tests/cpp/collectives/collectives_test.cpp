#include <cudalib/compute/collectives.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <complex>
#include <cstdlib>
#include <future>
#include <limits>
#include <thread>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cudalib/compute/copy.hpp>

namespace {

using namespace cudalib::compute;
using namespace std::chrono_literals;
using std::invalid_argument;
using testing::ElementsAre;
using Floats = std::vector<float>;

Array floats(const Floats& values) { return to_device(values); }
Floats read(const ArrayRef& array) { return to_vector<float>(array); }

Array ramp(const Communicator& comm, int size) {
  Floats values(size);
  for (int i = 0; i < size; ++i) values[i] = static_cast<float>(10 * comm.rank() + i + 1);
  return floats(values);
}

ArrayRef part(const Array& array, std::int64_t first, std::int64_t size) {
  return device_ref(static_cast<float*>(array.data()) + first, {size});
}

template <class Error, class Action>
void expect_error(const char* words, Action action) {
  EXPECT_THAT(action, testing::ThrowsMessage<Error>(testing::HasSubstr(words)));
}

CommunicatorOptions within(std::chrono::duration<double> timeout) {
  CommunicatorOptions options;
  options.timeout = timeout;
  return options;
}

void on_ranks(int count, const std::function<void(Communicator&)>& work,
              const CommunicatorOptions& options = within(30s)) {
  const UniqueId id = unique_id();
  std::vector<std::future<void>> ranks(count);
  for (int rank = 0; rank < count; ++rank) {
    ranks[rank] = std::async(std::launch::async, [&, rank] {
      Communicator comm(id, rank, count, options);
      work(comm);
      comm.close();
    });
  }
  for (auto& rank : ranks) rank.get();
}

// Both ranks, for a test to drive from one thread.
std::pair<Communicator, Communicator> pair_of_ranks(const CommunicatorOptions& options) {
  const UniqueId id = unique_id();
  auto second = std::async(std::launch::async, [&] { return Communicator(id, 1, 2); });
  Communicator first(id, 0, 2, options);
  return {std::move(first), second.get()};
}

int open_communicators() {
  void* count = cudalib::get_lib("nccl").symbol("stand_in_open_communicators");
  return reinterpret_cast<int (*)()>(count)();
}

class Collectives : public testing::Test {
  void SetUp() override {
    setenv("CUDALIB_CUDA_PATH", STAND_INS, 1);
    setenv("CUDALIB_NCCL_PATH", STAND_INS, 1);
  }

  void TearDown() override { EXPECT_EQ(open_communicators(), 0); }
};

TEST_F(Collectives, Reductions) {
  on_ranks(2, [](Communicator& comm) {
    const std::pair<Reduction, Floats> cases[] = {{Reduction::sum, {12, 14}},
                                                  {Reduction::prod, {11, 24}},
                                                  {Reduction::min, {1, 2}},
                                                  {Reduction::max, {11, 12}},
                                                  {Reduction::avg, {6, 7}}};
    for (const auto& [op, expected] : cases) {
      const Array array = ramp(comm, 2);
      comm.all_reduce(array, array, op);
      EXPECT_EQ(read(array), expected);
    }
    const Array array = ramp(comm, 2);
    comm.reduce(array, array, Reduction::sum, 1);
    EXPECT_EQ(read(array), (comm.rank() == 1 ? Floats{12, 14} : Floats{1, 2}));
  });
}

TEST_F(Collectives, BroadcastGatherAndScatter) {
  on_ranks(3, [](Communicator& comm) {
    const Array all({3, 1}, Dtype::float32);
    comm.all_gather(ramp(comm, 1), all);
    EXPECT_THAT(read(all), ElementsAre(1, 11, 21));

    const Array own({1}, Dtype::float32);
    comm.reduce_scatter(ramp(comm, 3), own);
    EXPECT_THAT(read(own), ElementsAre(33 + 3 * comm.rank()));

    const Array array = ramp(comm, 2);
    comm.broadcast(array, 2);
    EXPECT_THAT(read(array), ElementsAre(21, 22));
  });
}

TEST_F(Collectives, SendAndReceiveWithAndWithoutChecks) {
  for (const bool verify : {true, false}) {
    CommunicatorOptions options = within(30s);
    options.verify = verify;
    const auto work = [](Communicator& comm) {
      const Array array = ramp(comm, 1);
      const int before = (comm.rank() + 2) % 3;
      comm.send_recv(array, (comm.rank() + 1) % 3, array, before);
      EXPECT_THAT(read(array), ElementsAre(10 * before + 1));
      if (comm.rank() == 0) comm.send(floats({7}), 2);
      if (comm.rank() != 2) return;
      comm.recv(array, 0);
      EXPECT_THAT(read(array), ElementsAre(7));
    };
    on_ranks(3, work, options);
  }
}

TEST_F(Collectives, ComplexEmptyAndOverlappingArrays) {
  on_ranks(2, [](Communicator& comm) {
    using Complex = std::complex<double>;
    const Array z = to_device(std::vector<Complex>{{1, -2}, {3, 4}});
    comm.all_reduce(z, z);
    EXPECT_THAT(to_vector<Complex>(z), ElementsAre(Complex(2, -4), Complex(6, 8)));

    const Array empty({0}, Dtype::float32);
    comm.all_gather(empty, empty);

    const Array array = ramp(comm, 3);
    comm.all_reduce(part(array, 0, 2), part(array, 1, 2));
    EXPECT_THAT(read(part(array, 1, 2)), ElementsAre(12, 14));
  });
}

TEST_F(Collectives, WrongArgumentsAreRefusedAndHarmNothing) {
  expect_error<invalid_argument>("rank is 2", [] { Communicator(unique_id(), 2, 2); });
  expect_error<invalid_argument>("count is 0", [] { Communicator(unique_id(), 0, 0); });
  expect_error<invalid_argument>("timeout must", [] { Communicator({}, 0, 1, within(0s)); });
  expect_error<cudalib::Error>("ncclInvalidArgument", [] { Communicator({}, 0, 1); });
  on_ranks(2, [](Communicator& comm) {
    const Array three = ramp(comm, 3);
    const Array ints({3}, Dtype::int32);
    const Array shorts({3}, Dtype::int16);
    const Array z({3}, Dtype::complex64);
    Floats host(3);
    ArrayRef frozen = three;
    frozen.readonly = true;
    expect_error<invalid_argument>("output is of int32", [&] { comm.all_reduce(three, ints); });
    expect_error<invalid_argument>("must have 6 elements", [&] { comm.all_gather(three, three); });
    expect_error<invalid_argument>("split evenly", [&] { comm.reduce_scatter(three, three); });
    expect_error<invalid_argument>("host memory", [&] { comm.all_reduce(host, three); });
    expect_error<invalid_argument>("read-only", [&] { comm.all_reduce(three, frozen); });
    expect_error<invalid_argument>("reduce int16", [&] { comm.all_reduce(shorts, shorts); });
    expect_error<invalid_argument>("avg", [&] { comm.all_reduce(ints, ints, Reduction::avg); });
    expect_error<invalid_argument>("complex", [&] { comm.all_reduce(z, z, Reduction::max); });
    expect_error<invalid_argument>("root is -1", [&] { comm.broadcast(three, -1); });
    expect_error<invalid_argument>("itself", [&] { comm.send(three, comm.rank()); });
    comm.all_reduce(frozen, three);
    EXPECT_THAT(read(three), ElementsAre(12, 14, 16));
  });
}

TEST_F(Collectives, RanksThatDisagreeAreAllToldAndStayInStep) {
  on_ranks(2, [](Communicator& comm) {
    const Array uneven = ramp(comm, 2 + comm.rank());
    expect_error<invalid_argument>("all_reduce (sum) of 3 float32",
                                   [&] { comm.all_reduce(uneven, uneven); });
    const Array array = ramp(comm, 1);
    expect_error<invalid_argument>("with root 1", [&] { comm.broadcast(array, comm.rank()); });
    if (comm.rank() == 0) {
      comm.send(Array({1}, Dtype::int32), 1);
    } else {
      expect_error<invalid_argument>("send of 1 int32", [&] { comm.recv(array, 0); });
    }
    comm.all_reduce(array, array);
    EXPECT_THAT(read(array), ElementsAre(12));
  });
}

TEST_F(Collectives, APeerThatNeverArrives) {
  expect_error<Timeout>("forming the group on rank 0 of 2: timed out after 0.05 s",
                        [] { Communicator(unique_id(), 0, 2, within(50ms)); });
}

TEST_F(Collectives, APeerThatFallsSilent) {
  auto ranks = pair_of_ranks({});
  Communicator& comm = ranks.first;
  comm.set_timeout(50ms);
  const Array array = floats({1});
  expect_error<Timeout>("recv on rank 0", [&] { comm.recv(array, 1); });
  EXPECT_TRUE(comm.closed());
  expect_error<cudalib::Error>("closed, after: recv", [&] { comm.broadcast(array); });
  comm.close();
}

TEST_F(Collectives, APeerThatDies) {
  auto ranks = pair_of_ranks({});
  ranks.second.abort();
  expect_error<cudalib::Error>("ncclRemoteError (6): the stand-in's own words",
                               [&] { ranks.first.broadcast(floats({1})); });
}

TEST_F(Collectives, APeerThatNeverCloses) {
  auto ranks = pair_of_ranks({});
  ranks.first.set_timeout(50ms);
  expect_error<Timeout>("has not closed", [&] { ranks.first.close(); });
  ranks.second.close();
  while (open_communicators() != 0) std::this_thread::yield();
}

TEST_F(Collectives, AnotherThreadEndsAnEndlessWait) {
  std::atomic<bool> armed{false};
  std::promise<void> waiting;
  auto options = within(std::chrono::duration<double>(std::numeric_limits<double>::infinity()));
  options.on_wait = [&] {
    if (armed.exchange(false)) waiting.set_value();
  };
  auto ranks = pair_of_ranks(options);
  armed = true;
  auto stuck = std::async(std::launch::async, [&] { ranks.first.recv(floats({1}), 1); });
  waiting.get_future().wait();
  ranks.first.abort();
  expect_error<cudalib::Error>("closed meanwhile", [&] { stuck.get(); });
}

TEST_F(Collectives, ThreadsTakeTurnsOnOneCommunicator) {
  on_ranks(2, [](Communicator& comm) {
    const auto work = [&] {
      const Array one = floats({1});
      const Array total = floats({0});
      for (int i = 0; i < 50; ++i) {
        comm.all_reduce(one, total);
        ASSERT_THAT(read(total), ElementsAre(2));
      }
    };
    auto other = std::async(std::launch::async, work);
    work();
    other.get();
  });
}

class BlockingNccl : public Collectives {
 protected:
  BlockingNccl() { setenv("NCCL_COMM_BLOCKING", "1", 1); }
  ~BlockingNccl() override { unsetenv("NCCL_COMM_BLOCKING"); }
};

TEST_F(BlockingNccl, OperationsWork) {
  on_ranks(2, [](Communicator& comm) {
    const Array array = ramp(comm, 2);
    const Array out = floats({0, 0});
    comm.all_reduce(array, array);
    comm.send_recv(array, 1 - comm.rank(), out, 1 - comm.rank());
    EXPECT_THAT(read(out), ElementsAre(12, 14));
  });
}

TEST_F(BlockingNccl, FormingTimesOutAndIsUndoneWhenThePeerComesLate) {
  const UniqueId id = unique_id();
  expect_error<Timeout>("forming the group", [&] { Communicator(id, 0, 2, within(50ms)); });
  Communicator(id, 1, 2).abort();
  while (open_communicators() != 0) std::this_thread::yield();
}

TEST_F(BlockingNccl, AnOperationTimesOut) {
  auto ranks = pair_of_ranks({});
  ranks.first.set_timeout(50ms);
  expect_error<Timeout>("recv on rank 0", [&] { ranks.first.recv(floats({1}), 1); });
}

TEST_F(Collectives, AForkedChildIsRefusedAndFreesNothing) {
  Communicator comm(unique_id(), 0, 1);
  const Array array = floats({5});
  const pid_t child = fork();
  if (child == 0) {
    expect_error<cudalib::Error>("forked", [&] { comm.broadcast(array); });
    comm.close();
    _exit(HasFailure() ? 1 : 0);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  comm.all_reduce(array, array);
  EXPECT_THAT(read(array), ElementsAre(5));
}

}  // namespace
