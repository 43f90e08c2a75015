#include "base/fork.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <gtest/gtest.h>

namespace {

using cudalib::detail::ForkMark;
using cudalib::detail::per_process;

template <class Check>
bool holds_in_child(const Check& check) {
  const pid_t child = fork();
  if (child == 0) _exit(check() ? 0 : 1);
  int status = 1;
  return waitpid(child, &status, 0) == child && status == 0;
}

TEST(Fork, AMarkIsInheritedByDescendantsOnly) {
  ForkMark mark;
  EXPECT_TRUE(mark.set());
  EXPECT_TRUE(holds_in_child([&] { return !mark.set() && mark.is_inherited(); }));
  EXPECT_TRUE(holds_in_child([&] { return holds_in_child([&] { return mark.is_inherited(); }); }));
  EXPECT_FALSE(mark.is_inherited());
}

TEST(Fork, EachMarkTellsItsOwnStory) {
  ForkMark loaded;
  ForkMark started;
  loaded.set();
  EXPECT_TRUE(holds_in_child(
      [&] { return started.set() && loaded.is_inherited() && !started.is_inherited(); }));
}

TEST(Fork, AChildGetsItsOwnObjectBeforeItsHandlersRun) {
  cudalib::detail::on_fork(nullptr, [] { per_process<int>() += 10; });
  per_process<int>() = 1;
  EXPECT_TRUE(holds_in_child([] { return per_process<int>() == 10; }));
  EXPECT_EQ(per_process<int>(), 1);
}

}  // namespace
