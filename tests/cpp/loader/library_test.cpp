// Open libraries, errors, threads and forks.
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <chrono>

#include <cudalib/cudalib.hpp>

#include "base/os.hpp"
#include "base/platform.hpp"
#include "loader/loader.hpp"
#include "made_up_catalog.hpp"
#include "race.hpp"

namespace {

using cudalib::get_lib;
using namespace cudalib::detail;

class Library : public FreshProcessTest {
 protected:
  void install(std::initializer_list<const char*> stand_ins) {
    for (const char* stand_in : stand_ins) add("listed", stand_in);
    set_folders("CUDALIB_PATH", {"listed"});
  }
};

TEST_F(Library, EachStyleOfVersionIsRead) {
  install({"driver", "lt13", "blas13", "sparse13", "rtc13", "dnn"});
  in_fresh_process([&] {
    EXPECT_EQ(get_lib("driver").version(), 13000);
    EXPECT_EQ(get_lib("lt").version(), 130102);
    EXPECT_EQ(get_lib("blas").version(), 130102);
    EXPECT_EQ(get_lib("rtc").version(), 12090);
    EXPECT_EQ(get_lib("sparse").version(), 0);
    EXPECT_EQ(get_lib("dnn").version(), 0);
  });
}

TEST_F(Library, AMissingSymbolIsNamedWithFileAndVersion) {
  install({"driver"});
  in_fresh_process([&] {
    const cudalib::Library& driver = get_lib("driver");
    EXPECT_TRUE(driver.has("start"));
    EXPECT_FALSE(driver.has("newer"));
    EXPECT_FALSE(driver.has(std::string("start\0x", 7)));
    try {
      driver.symbol("newer");
      ADD_FAILURE();
    } catch (const cudalib::SymbolNotFound& error) {
      EXPECT_TRUE(contains(error.what(), "newer is not in " + driver.path() + " (version 13000)"));
    }
  });
}

TEST_F(Library, ADriverWithNoDeviceCountsNoneAndSaysWhy) {
  install({"driver"});
  set("STAND_IN_START_STATUS", "100");
  in_fresh_process([&] {
    EXPECT_TRUE(cudalib::available("driver"));
    EXPECT_EQ(cudalib::last_error(), "");
    EXPECT_EQ(cudalib::device_count(), 0);
    EXPECT_EQ(cudalib::last_error(), "start failed with NO_DEVICE (100)");
  });
}

TEST_F(Library, AStubsReasonExplainsItsOwnStatusOnly) {
  install({"lt13"});
  in_fresh_process([&] {
    const LibrarySpec& lt = *find_spec("lt");
    get_lib("lt");
    set_last_error("the reason", &lt);
    EXPECT_EQ(describe_status(lt, 1, "absent"), "absent failed with NOT_READY (1): the reason");
    EXPECT_EQ(describe_status(lt, 1, "lt_version"), "lt_version failed with NOT_READY (1)");
    EXPECT_EQ(describe_status(lt, 7, nullptr), "a lt call failed with an unknown status (7)");
    EXPECT_EQ(describe_status(*find_spec("blas"), 1, "f"), "f failed with NOT_READY (1)");
  });
}

TEST(LastError, BelongsToItsThreadAndItsTextOutlivesIt) {
  set_last_error("mine");
  const char* theirs = nullptr;
  std::thread([&] {
    EXPECT_EQ(cudalib::last_error(), "");
    set_last_error("theirs");
    theirs = last_error_text();
  }).join();
  EXPECT_EQ(cudalib::last_error(), "mine");
  EXPECT_STREQ(theirs, "theirs");
}

TEST_F(Library, CallsRememberAFailureButGetLibSearchesAgain) {
  install({});
  in_fresh_process([&] {
    const LibrarySpec& lt = *find_spec("lt");
    const auto start = std::chrono::steady_clock::now();
    EXPECT_THROW(open_library_for_call(lt), cudalib::LibraryNotFound);
    const std::string installed = add("listed", "lt13");
    try {
      open_library_for_call(lt);
      EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::seconds(1));
    } catch (const cudalib::LibraryNotFound& error) {
      EXPECT_TRUE(contains(error.what(), "no such file"));
    }
    EXPECT_EQ(get_lib("lt").path(), installed);
    EXPECT_EQ(&open_library_for_call(lt), &get_lib("lt"));
  });
}

TEST_F(Library, RacingThreadsAllGetOneLibrary) {
  install({"driver", "lt12", "blas12", "sparse12", "rtc12", "builtins", "dnn"});
  in_fresh_process([&] {
    const char* names[] = {"blas", "sparse", "rtc", "dnn"};
    std::vector<const cudalib::Library*> found(8);
    race(8, [&](int thread) {
      found[thread] = &get_lib(names[thread % 4]);
      EXPECT_EQ(cudalib::device_count(), 2);
      EXPECT_FALSE(cudalib::available("elsewhere"));
      EXPECT_TRUE(contains(cudalib::last_error(), "elsewhere"));
    });
    for (int thread = 0; thread < 8; ++thread) {
      EXPECT_EQ(found[thread], &get_lib(names[thread % 4]));
    }
    EXPECT_EQ(cudalib::cuda_major(), 12);
  });
}

TEST_F(Library, TheOsGivesItsNumbersAndItsCacheFolder) {
  set("XDG_CACHE_HOME", path("cache"));
  set("LOCALAPPDATA", path("cache"));
  EXPECT_EQ(user_cache_folder(), path("cache"));
  std::uint64_t other = 0;
  std::thread([&] { other = thread_id(); }).join();
  EXPECT_NE(other, thread_id());
}

#ifndef _WIN32
bool holds_in_child(bool (*condition)()) {
  const pid_t child = fork();
  if (child == 0) _exit(condition() ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  return status == 0;
}

TEST_F(Library, AChildKnowsWhetherTheDriverWasLoadedBeforeTheFork) {
  install({"lt13"});
  const std::string driver = add("system", "driver");
  in_fresh_process([&] {
    get_lib("lt");
    EXPECT_FALSE(holds_in_child(forked_after_cuda));
    std::string problem;
    ASSERT_NE(platform::open(driver, problem), nullptr);
    EXPECT_TRUE(holds_in_child(forked_after_cuda));
    const auto blames_fork = [] {
      return bool(contains(describe_status(*find_spec("lt"), 1, "f"), "spawn"));
    };
    EXPECT_FALSE(holds_in_child(blames_fork));
    set("STAND_IN_START_STATUS", "3");
    EXPECT_TRUE(holds_in_child(blames_fork));
    EXPECT_FALSE(forked_after_cuda());
  });
}
#endif

}  // namespace
