// The order of the search, what it passes over, and what it opens besides.
#include <cudalib/cudalib.hpp>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "loader/binary.hpp"
#include "loader/loader.hpp"
#include "made_up_catalog.hpp"

namespace {

using cudalib::get_lib;
using namespace cudalib::detail;
using Search = FreshProcessTest;

void* load_as_another_package_would(const std::string& file) {
  std::string problem;
  void* handle = platform::open(file, problem);
  EXPECT_NE(handle, nullptr) << file << ": " << problem;
  return handle;
}

std::string lt_used_by(const char* library) {
  return file_holding(
      reinterpret_cast<void* (*)()>(get_lib(library).symbol("dependency_address"))());
}

class Order : public FreshProcessTest, public testing::WithParamInterface<int> {};

TEST_P(Order, AStepBeatsAllLaterOnes) {
  const std::pair<std::string, const char*> steps[] = {
      {"named", "CUDALIB_LT_PATH"},      {"listed", "CUDALIB_PATH"},
      {"loaded", "already loaded"},      {in_wheel("site", "cu13"), "wheel"},
      {join("env", conda_lib), "conda"}, {join("home", toolkit_lib), "CUDA_HOME"},
      {"kit/bin/x64", "CUDA_PATH"},      {"system", "OS loader"}};
  const int first = GetParam();
  std::vector<std::string> files(std::size(steps));
  for (int step = first; step < 8; ++step) files[step] = add(steps[step].first, "lt13");
  if (first == 0) set("CUDALIB_LT_PATH", files[0]);
  set_folders("CUDALIB_PATH", {"listed"});
  set("CONDA_PREFIX", path("env"));
  set("CUDA_HOME", path("home"));
  set("CUDA_PATH", path("kit"));
  set_folders(os_search_path, {"system"});
  in_fresh_process([&] {
    if (first <= 2) load_as_another_package_would(files[2]);
    set_python_folders({path("site")}, path("python"));
    EXPECT_EQ(get_lib("lt").path(), files[first]);
    EXPECT_EQ(get_lib("lt").found_by(), steps[first].second);
    EXPECT_EQ(file_holding(get_lib("lt").symbol("own_address")), files[first]);
  });
}
INSTANTIATE_TEST_SUITE_P(Search, Order, testing::Range(0, 8));

TEST_F(Search, AFailureListsWhatWasTriedAndEndsWithTheCommand) {
  set_folders("CUDALIB_PATH", {"a", "b"});
  set("CUDA_HOME", path("home"));
  in_fresh_process([&] {
    set_python_folders({path("site-packages")}, path("python"));
    const std::string error = failure_of("blas");
    const std::string name = base_name(stand_in_file("blas13"));
    for (const std::string& folder :
         {std::string("a"), std::string("b"), in_wheel("site-packages", "cu13"),
          join("home", toolkit_lib)}) {
      EXPECT_TRUE(contains(error, path(join(folder, name))));
    }
    EXPECT_TRUE(contains(error, name + " (OS loader): "));
    EXPECT_EQ(error.substr(error.rfind("pip")), "pip install fake-blas");
    EXPECT_TRUE(contains(failure_of("rtc"), "pip install \"fake-rtc>=13\""));
    EXPECT_TRUE(contains(failure_of("driver"), "Install the driver."));
    EXPECT_TRUE(contains(failure_of("elsewhere"), "on this operating system"));
    EXPECT_TRUE(contains(failure_of("bals"), "driver, lt, blas, sparse"));
  });
}

TEST_F(Search, ANamedFileThatFailsIsTheErrorOfItsLibraryAlone) {
  const std::string lt = add("listed", "lt13");
  add("listed", "blas13");
  set_folders("CUDALIB_PATH", {"listed"});
  set("CUDALIB_LT_PATH", path("nothing"));
  in_fresh_process([&] {
    EXPECT_EQ(lt_used_by("blas"), lt);
    EXPECT_TRUE(contains(failure_of("lt"), path("nothing") + " (CUDALIB_LT_PATH): no such file"));
  });
}

TEST_F(Search, OnlyPathEndsTheSearch) {
  add("system", "lt13");
  set_folders(os_search_path, {"system"});
  set("CUDALIB_ONLY_PATH", "1");
  in_fresh_process([&] {
    EXPECT_TRUE(contains(failure_of("lt"), "CUDALIB_ONLY_PATH"));
    set("CUDALIB_ONLY_PATH", "0");
    EXPECT_TRUE(cudalib::available("lt"));
  });
}

TEST_F(Search, UntidyListsAreRead) {
  const std::string lt = add("a", "lt13");
  const std::string separator(1, platform::layout.list_separator);
  set("CUDALIB_PATH",
      separator + path("gone") + separator + separator + path("a") + "/../a/./" + separator);
  in_fresh_process([&] { EXPECT_EQ(get_lib("lt").path(), lt); });
}

TEST_F(Search, UnusableFilesAreSkippedWithTheReason) {
  const std::string name = base_name(stand_in_file("lt13"));
  const std::string bytes = InputFile(stand_in_file("lt13")).bytes(0, 1U << 24U);
  std::string foreign = bytes;
  const auto machine = bytes[0] == 'M' ? bytes.find(std::string("PE\0\0", 4)) + 4 : 18;
  foreign[machine] = 8;
  const std::pair<std::string, const char*> files[] = {
      {write("foreign/" + name, foreign), "built for another architecture"},
      {write("half/" + name, bytes.substr(0, 1500)), "the file is cut short"},
      {write("text/" + name, std::string(500, 'x')), "not a shared library"},
      {write("empty/" + name, ""), "not a shared library"},
      {parent(write("folder/" + name + "/x", "")), "a folder, not a file"}};
  set_folders("CUDALIB_PATH", {"foreign", "half", "text", "empty", "folder", "good"});
  in_fresh_process([&] {
    const std::string error = failure_of("lt");
    for (const auto& [file, reason] : files) {
      EXPECT_TRUE(contains(error, std::string(file).append(" (CUDALIB_PATH): ").append(reason)));
    }
    const std::string installed_later = add("good", "lt13");
    EXPECT_EQ(get_lib("lt").path(), installed_later);
  });
}

TEST_F(Search, AFileWhoseDependencyIsMissingIsListed) {
  const std::string lonely = add("a", "blas13");
  set_folders("CUDALIB_PATH", {"a"});
  in_fresh_process(
      [&] { EXPECT_TRUE(contains(failure_of("blas"), lonely + " (CUDALIB_PATH): ")); });
}

TEST_F(Search, AProgramInACondaEnvironmentUsesItsOwn) {
  write("own/conda-meta/history", "");
  const std::string own = add(join("own", conda_lib), "lt13");
  add(join("other", conda_lib), "lt13");
  add(join("other", conda_lib), "rtc13");
  set("CONDA_PREFIX", path("other"));
  in_fresh_process(
      [&] {
        EXPECT_EQ(get_lib("lt").path(), own);
        EXPECT_FALSE(cudalib::available("rtc"));
      },
      join("own", conda_bin));
}

TEST_F(Search, ACondaPythonNeedsNoActivation) {
  write("own/conda-meta/history", "");
  const std::string own = add(join("own", conda_lib), "lt13");
  set("CONDA_PREFIX", "");
  in_fresh_process([&] {
    set_python_folders({}, path("own"));
    EXPECT_EQ(get_lib("lt").path(), own);
  });
}

TEST_F(Search, ACppProgramFindsTheWheelsOfTheActiveEnvironment) {
  const std::string lt = add(in_wheel(join("venv", site_packages), "cu13"), "lt13");
  set("VIRTUAL_ENV", path("venv"));
  in_fresh_process([&] { EXPECT_EQ(get_lib("lt").path(), lt); });
}

TEST_F(Search, APreferredFolderBeatsTheOsLoader) {
  const std::string wsl = add("wsl", "driver");
  add("system", "driver");
  set_folders(os_search_path, {"system"});
  in_fresh_process([&] {
    prefer_driver_folder(path("wsl"));
    EXPECT_EQ(get_lib("driver").path(), wsl);
  });
}

TEST_F(Search, AWheelGetsItsOwnDependency) {
  add(in_wheel("site", "sparse"), "sparse12");
  const std::string own = add(in_wheel("site", "blas"), "lt12");
  add("system", "lt12");
  set_folders(os_search_path, {"system"});
  in_fresh_process([&] {
    set_python_folders({path("site")}, path("python"));
    EXPECT_EQ(lt_used_by("sparse"), own);
    EXPECT_EQ(get_lib("lt").path(), own);
    EXPECT_EQ(get_lib("lt").found_by(), "wheel");
  });
}

TEST_F(Search, TheOsLoadersCopyGetsItsOwnDependencyToo) {
  add("a", "lt13");
  add("b", "blas13");
  const std::string own = add("b", "lt13");
  set_folders(os_search_path, {"a", "b"});
  in_fresh_process([&] { EXPECT_EQ(lt_used_by("blas"), own); });
}

TEST_F(Search, TheOsLoaderIsNotGivenADamagedFile) {
  const std::string file = stand_in_file("lt13");
  write("a/" + base_name(file), InputFile(file).bytes(0, 1500));
  set_folders(os_search_path, {"a"});
  in_fresh_process([&] { EXPECT_TRUE(contains(failure_of("lt"), "cut short")); });
}

#ifndef _WIN32
TEST(OsLoader, ItsFoldersLeadToTheFileThatItWouldLoad) {
  const std::string name = "libresolv.so.2";
  const std::string loaded = platform::path_of(load_as_another_package_would(name));
  for (const std::string& folder : platform::loader_folders({name})) {
    const std::string file = join(folder, name);
    if (is_file(file) && inspect_binary(file).problem.empty()) {
      EXPECT_EQ(real_path(file), real_path(loaded));
      return;
    }
  }
  ADD_FAILURE() << "no folder has " << name;
}
#endif

TEST_F(Search, TheSameInstallBeatsAnEarlierFolderForADependency) {
  add("a", "lt13");
  add("b", "blas13");
  const std::string own = add("b", "lt13");
  set_folders("CUDALIB_PATH", {"a", "b"});
  in_fresh_process([&] {
    EXPECT_EQ(lt_used_by("blas"), own);
    EXPECT_EQ(get_lib("lt").path(), own);
  });
}

TEST_F(Search, ALibraryFollowsTheRestOfItsPackageWhenItIsOpenedFirst) {
  add("a", "lt13");
  add("b", "blas13");
  const std::string own = add("b", "lt13");
  set_folders("CUDALIB_PATH", {"a", "b"});
  in_fresh_process([&] {
    EXPECT_EQ(get_lib("lt").path(), own);
    EXPECT_EQ(lt_used_by("blas"), own);
  });
}

TEST_F(Search, ACopyThatLacksWhatItsUserNeedsIsPassedOver) {
  add("a", "lt13_early");
  add("b", "sparse13");
  const std::string own = add("b", "lt13");
  set_folders("CUDALIB_PATH", {"a", "b"});
  in_fresh_process([&] { EXPECT_EQ(get_lib("lt").path(), own); });
}

TEST_F(Search, AnEarlierCopyThatServesItsUserIsKept) {
  const std::string earlier = add("a", "lt13");
  add("b", "sparse13");
  add("b", "lt13");
  set_folders("CUDALIB_PATH", {"a", "b"});
  in_fresh_process([&] { EXPECT_EQ(lt_used_by("sparse"), earlier); });
}

TEST_F(Search, ADependencyMayLieInAnotherInstall) {
  set("CUDALIB_BLAS_PATH", add("a", "blas13"));
  const std::string lt = add(join("home", toolkit_lib), "lt13");
  set("CUDA_HOME", path("home"));
  in_fresh_process([&] { EXPECT_EQ(lt_used_by("blas"), lt); });
}

TEST_F(Search, BareNamesReachTheLibrarysOwnSiblingsAndCompanions) {
  const std::string rtc = add(in_wheel("site", "rtc"), "rtc12");
  const std::string builtins = add(in_wheel("site", "rtc"), "builtins");
  add(in_wheel("site", "dnn"), "dnn");
  const std::string driver = add("listed", "driver");
  for (const char* stranger : {"rtc12", "builtins", "driver"}) add("system", stranger);
  set_folders(os_search_path, {"system"});
  set_folders("CUDALIB_PATH", {"listed"});
  in_fresh_process([&] {
    set_python_folders({path("site")}, path("python"));
    get_lib("dnn");
    for (const std::string& own : {rtc, builtins, driver}) {
      EXPECT_EQ(platform::path_of(load_as_another_package_would(base_name(own))), own);
    }
  });
}

TEST_F(Search, ADependencyThatIsLoadedGetsNoSecondCopy) {
  const std::string theirs = add("torch", "lt13");
  add(in_wheel("site", "cu13"), "lt13");
  add(in_wheel("site", "cu13"), "blas13");
  in_fresh_process([&] {
    load_as_another_package_would(theirs);
    set_python_folders({path("site")}, path("python"));
    EXPECT_EQ(lt_used_by("blas"), theirs);
    EXPECT_EQ(get_lib("lt").path(), theirs);
  });
}

TEST_F(Search, AStubGivesWayToTheRealDriver) {
  add("first", "stub");
  const std::string real = add("second", "driver");
  set_folders(os_search_path, {"first", "second"});
  in_fresh_process([&] {
    EXPECT_EQ(get_lib("driver").path(), real);
    EXPECT_EQ(cudalib::device_count(), 2);
    EXPECT_EQ(platform::path_of(load_as_another_package_would(base_name(real))), real);
  });
}

TEST_F(Search, ALoadedStubGivesWayToTheRealDriver) {
  const std::string stub = add("first", "stub");
  const std::string real = add("system", "driver");
  set_folders(os_search_path, {"system"});
  in_fresh_process([&] {
    load_as_another_package_would(stub);
    EXPECT_EQ(get_lib("driver").path(), real);
    EXPECT_EQ(cudalib::device_count(), 2);
  });
}

TEST_F(Search, AStatusThatALoadedStubCausedNamesIt) {
  const std::string stub = add("first", "stub");
  in_fresh_process([&] {
    load_as_another_package_would(stub);
    EXPECT_TRUE(contains(describe_status(*find_spec("blas"), 34, "f"),
                         stub + " was loaded as the driver, but this file is a stub"));
  });
}

TEST_F(Search, AStubAloneIsNamedAsOne) {
  const std::string stub = add("first", "stub");
  const std::string unversioned = add("stubs", "stub", platform::link_name(base_name(stub)));
  set_folders("CUDALIB_PATH", {"first", "stubs"});
  in_fresh_process([&] {
    EXPECT_EQ(cudalib::device_count(), 0);
    for (const std::string& file : {stub, unversioned}) {
      EXPECT_TRUE(contains(cudalib::last_error(), file + " (CUDALIB_PATH): a link-time stub"));
    }
  });
}

TEST_F(Search, ALibrarysOwnInstallerHasAFolderForEachMajor) {
  add("programs/Maker/DNN/v9.10/bin/13.0", "dnn");
  const std::string dnn = add("programs/Maker/DNN/v9.10/bin/12.9", "dnn");
  set("CUDALIB_CUDA_MAJOR", "12");
  in_fresh_process([&] {
    set("ProgramFiles", path("programs"));
    EXPECT_EQ(get_lib("dnn").path(), dnn);
  });
}

TEST_F(Search, TheHighestVersionIsExpandedFirst) {
  for (const char* version : {"12.9", "13.0", "12.10", "9.2"}) {
    write(std::string("cuda-") + version + "/lib/x", "");
  }
  write("cuda-14.0/other/x", "");
  const std::vector<std::string> expected = {path("cuda-13.0/lib"), path("cuda-12.10/lib"),
                                             path("cuda-12.9/lib"), path("cuda-9.2/lib")};
  EXPECT_EQ(expand("", path("cuda-") + "*/lib"), expected);
}

#ifdef _WIN32
TEST_F(Search, TheInstallersFolderComesLast) {
  const std::string lt = add("programs/NVIDIA GPU Computing Toolkit/CUDA/v13.0/bin/x64", "lt13");
  in_fresh_process([&] {
    set("ProgramFiles", path("programs"));
    EXPECT_EQ(get_lib("lt").path(), lt);
    EXPECT_EQ(get_lib("lt").found_by(), "default folder");
  });
}
#endif

}  // namespace
