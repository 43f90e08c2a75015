// CUDALIB_TRACE is read once, so each case runs in a fresh process.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <thread>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support.hpp"

extern "C" int call_from_second_binary();

namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::AllOf;
using testing::ContainsRegex;
using testing::Each;
using testing::EndsWith;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;
using testing::UnorderedElementsAre;

StandInKernel kernel{"saxpy", 1.5};

class TraceEnvironment : public testing::Test {
 protected:
  void SetUp() override {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    fs::remove_all(folder);
    fs::create_directory(folder);
  }

  void TearDown() override { fs::remove_all(folder); }

  template <class Program>
  static void run(const std::string& mode, Program program,
                  const testing::Matcher<const std::string&>& messages) {
    EXPECT_EXIT(
        {
          setenv("CUDALIB_TRACE", mode.c_str(), 1);
          program();
          std::exit(0);
        },
        testing::ExitedWithCode(0), messages);
  }

  std::vector<std::string> traces() const {
    std::vector<std::string> texts;
    for (const auto& entry : fs::directory_iterator(folder)) {
      std::ifstream stream(entry.path());
      texts.emplace_back(std::istreambuf_iterator<char>(stream), std::istreambuf_iterator<char>());
    }
    return texts;
  }

  const fs::path folder =
      fs::current_path() /
      (std::string("caf\xC3\xA9 ") + testing::UnitTest::GetInstance()->current_test_info()->name());
  const std::string file = folder / "out.json";
};

void init_twice() {
  if (cuInit(0) != CUDA_SUCCESS || cuInit(1) != CUDA_ERROR_INVALID_VALUE) std::abort();
}

void call_for_ever_on_threads() {
  cuInit(0);
  for (int i = 0; i < 3; ++i) {
    std::thread([] {
      for (;;) launch(kernel);
    }).detach();
  }
  std::this_thread::sleep_for(10ms);
}

template <class Child>
void in_forked_child(Child child) {
  const pid_t pid = fork();
  if (pid == 0) {
    alarm(20);
    child();
  }
  int status = 0;
  if (waitpid(pid, &status, 0) != pid || status != 0) std::abort();
}

long peak_kilobytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

TEST_F(TraceEnvironment, EmptyMeansOff) { run("", init_twice, testing::IsEmpty()); }

TEST_F(TraceEnvironment, CallsLogsALineEach) {
  run("calls", init_twice,
      MatchesRegex(R"(\[cudalib [0-9]+\] cuInit\(Flags=0\) = CUDA_SUCCESS <[0-9.]+ .?s>.)"
                   R"(\[cudalib [0-9]+\] cuInit\(Flags=1\) = CUDA_ERROR_INVALID_VALUE <.*>.)"));
}

TEST_F(TraceEnvironment, SummaryHasFunctionsAndKernels) {
  const auto program = [] {
    init_twice();
    for (int i = 0; i < 4; ++i) launch(kernel);
  };
  run("summary", program,
      AllOf(ContainsRegex("\n +2 [^\n]*% +1  cuInit\n"),
            ContainsRegex("\n +4 [^\n]*% +0  cuLaunchKernel\n"),
            ContainsRegex("\n +4 +6.00 ms +1.50 ms +100.0% +saxpy\n$")));
}

TEST_F(TraceEnvironment, AnUnknownValueGivesOneMessage) {
  run("verbose", init_twice,
      MatchesRegex("cudalib: CUDALIB_TRACE is \"verbose\", but must be calls, summary or[^\n]*\n"));
}

TEST_F(TraceEnvironment, AFileThatCannotBeMadeGivesOneMessage) {
  run(folder / "none" / "out.json", init_twice,
      MatchesRegex("cudalib: [^\n]*can't write [^\n]*out.json: No such file[^\n]*\n"));
}

TEST_F(TraceEnvironment, AFullDiskGivesOneMessageAndLeavesTheTraceWhole) {
  const auto program = [] {
    const rlimit limit{100'000, 100'000};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    for (int i = 0; i < 5000; ++i) cuInit(0);
  };
  run(file, program, MatchesRegex("cudalib: [^\n]*can't write [^\n]*too large[^\n]*\n"));
  EXPECT_THAT(traces().at(0), ContainsRegex("cuInit.*}}\n]}\n *$"));
}

TEST_F(TraceEnvironment, ACrashLeavesAWholeFileUpToTheFailure) {
  const auto program = [] {
    init_twice();
    _exit(0);
  };
  run(file, program, testing::IsEmpty());
  EXPECT_THAT(traces().at(0), EndsWith("\"CUDA_ERROR_INVALID_VALUE\"}}\n]}\n"));
}

TEST_F(TraceEnvironment, TwoBinariesWriteAFileEach) {
  const auto program = [] {
    cuInit(0);
    call_from_second_binary();
  };
  run(file, program, ContainsRegex("out.json exists, so this trace goes to .*out.[0-9]+.json"));
  EXPECT_THAT(traces(), UnorderedElementsAre(HasSubstr("cuInit"), HasSubstr("cuCtxSynchronize")));
}

TEST_F(TraceEnvironment, ForkedChildrenWriteAFileEachWhileThreadsCall) {
  const auto program = [] {
    call_for_ever_on_threads();
    for (int i = 0; i < 2; ++i) {
      in_forked_child([i] {
        cuInit(0);
        i == 0 ? _exit(0) : std::exit(0);
      });
    }
  };
  run(file, program, testing::_);
  const auto child = AllOf(HasSubstr("cuInit"), Not(HasSubstr("saxpy")), EndsWith("\n]}\n"));
  EXPECT_THAT(traces(), UnorderedElementsAre(HasSubstr("saxpy"), child, child));
}

TEST_F(TraceEnvironment, AForkedChildCountsOnlyItsOwnCalls) {
  const auto program = [] {
    call_for_ever_on_threads();
    in_forked_child([] {
      for (int i = 0; i < 7; ++i) cuInit(0);
      std::exit(0);
    });
  };
  run("summary", program,
      ContainsRegex("function\n +7 [^\n]*cuInit\ncudalib: summary.*\n +1 [^\n]*cuInit\n"));
}

TEST_F(TraceEnvironment, ExitInMidWorkIsClean) {
  run("summary", call_for_ever_on_threads, HasSubstr("saxpy"));
}

TEST_F(TraceEnvironment, ExitInMidWorkLeavesAWholeFile) {
  run(file, call_for_ever_on_threads, testing::IsEmpty());
  EXPECT_THAT(traces(), Each(AllOf(HasSubstr("saxpy"), EndsWith("}}\n]}\n"))));
}

TEST_F(TraceEnvironment, MemoryStaysFlatOverTenMillionCalls) {
  const auto program = [] {
    const auto round = [] {
      std::vector<std::thread> threads(4);
      for (std::thread& thread : threads) {
        thread = std::thread([] {
          for (int i = 0; i < 250'000; ++i) cuInit(0);
        });
      }
      for (std::thread& thread : threads) thread.join();
    };
    round();
    const long peak = peak_kilobytes();
    for (int i = 1; i < 10; ++i) round();
    if (peak_kilobytes() > peak + 8000) std::abort();
  };
  run("summary", program, ContainsRegex("\n +10000000 [^\n]*cuInit\n"));
}

}  // namespace
