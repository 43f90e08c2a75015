// One CUDA major serves a process. Here it is chosen at run time, as in Python.
#include <cudalib/cudalib.hpp>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "loader/loader.hpp"
#include "loader/survey.hpp"
#include "made_up_catalog.hpp"

namespace {

using cudalib::cuda_major;
using cudalib::get_lib;
using namespace cudalib::detail;

class Majors : public FreshProcessTest {
 protected:
  void use_site() { set_python_folders({path("site")}, path("python")); }

  /// With the wheels of both majors installed, everything comes from `major`'s.
  void expect_both_wheels_to_give(int major) {
    const std::string blas[] = {add(in_wheel("site", "blas"), "blas12"),
                                add(in_wheel("site", "cu13"), "blas13")};
    const std::string sparse[] = {add(in_wheel("site", "sparse"), "sparse12"),
                                  add(in_wheel("site", "cu13"), "sparse13")};
    add(in_wheel("site", "blas"), "lt12");
    add(in_wheel("site", "cu13"), "lt13");
    in_fresh_process([&] {
      use_site();
      EXPECT_EQ(get_lib("sparse").path(), sparse[major - 12]);
      EXPECT_EQ(get_lib("blas").path(), blas[major - 12]);
      EXPECT_EQ(cuda_major(), major);
    });
  }

  void add_driver(const char* version) {
    set("CUDALIB_DRIVER_PATH", add("system", "driver"));
    set("STAND_IN_DRIVER_VERSION", version);
  }
};

TEST_F(Majors, BothWithoutADriverGive13) { expect_both_wheels_to_give(13); }

TEST_F(Majors, BothWithAnOldDriverGive12) {
  add_driver("12080");
  expect_both_wheels_to_give(12);
}

TEST_F(Majors, BothWithANewerDriverGive13) {
  add_driver("14000");
  expect_both_wheels_to_give(13);
}

TEST_F(Majors, TheVariableDecides) {
  add_driver("13000");
  set("CUDALIB_CUDA_MAJOR", "12");
  expect_both_wheels_to_give(12);
}

TEST_F(Majors, ABadVariableIsAnError) {
  set("CUDALIB_CUDA_MAJOR", "11");
  in_fresh_process([&] {
    EXPECT_EQ(failure_of("lt"), "CUDALIB_CUDA_MAJOR is \"11\", but must be 12 or 13");
    EXPECT_THROW(cuda_major(), cudalib::Error);
  });
}

TEST_F(Majors, TheFirstStepWithAnyCudaDecidesWithoutTheDriver) {
  add_driver("13000");
  add(in_wheel("site", "rtc"), "rtc12");
  add(join("home", toolkit_lib), "lt13");
  set("CUDA_HOME", path("home"));
  in_fresh_process([&] {
    use_site();
    EXPECT_EQ(cuda_major(), 12);
    EXPECT_EQ(platform::open_if_loaded(base_name(stand_in_file("driver"))), nullptr);
    EXPECT_EQ(platform::open_if_loaded(base_name(stand_in_file("rtc12"))), nullptr);
    const std::string error = failure_of("lt");
    EXPECT_TRUE(contains(error, "belongs to CUDA 13, and this program uses CUDA 12"));
    EXPECT_TRUE(contains(error, "CUDALIB_CUDA_MAJOR=13"));
  });
}

TEST_F(Majors, ALoadedLibraryBeatsTheWheels) {
  const std::string theirs = add("torch", "lt12");
  add(in_wheel("site", "cu13"), "lt13");
  in_fresh_process([&] {
    use_site();
    std::string problem;
    ASSERT_NE(platform::open(theirs, problem), nullptr);
    EXPECT_EQ(get_lib("lt").path(), theirs);
  });
}

TEST_F(Majors, TheOsLoadersLibrariesDecideToo) {
  const std::string lt = add("system", "lt12");
  set_folders(os_search_path, {"system"});
  in_fresh_process([&] { EXPECT_EQ(get_lib("lt").path(), lt); });
}

TEST_F(Majors, TwoInstallsAreNeverMixed) {
  add("new", "rtc13");
  add("old", "rtc12");
  add("old", "lt12");
  set_folders("CUDALIB_PATH", {"new", "old"});
  in_fresh_process([&] {
    EXPECT_EQ(get_lib("rtc").path(), path("new/" + base_name(stand_in_file("rtc13"))));
    EXPECT_TRUE(contains(failure_of("lt"), "belongs to CUDA 12"));
  });
}

TEST_F(Majors, NeitherTheDriverNorAFailureDecides) {
  add_driver("13000");
  write("listed/" + base_name(stand_in_file("rtc13")), "damaged");
  set_folders("CUDALIB_PATH", {"listed"});
  in_fresh_process([&] {
    EXPECT_EQ(cudalib::device_count(), 2);
    EXPECT_FALSE(cudalib::available("lt"));
    EXPECT_EQ(fixed_cuda_major(), 0);
    add("listed", "lt12");
    EXPECT_TRUE(cudalib::available("lt"));
    EXPECT_EQ(fixed_cuda_major(), 12);
  });
}

TEST_F(Majors, WithNoCudaItIs13) {
  in_fresh_process([&] { EXPECT_EQ(cuda_major(), 13); });
}

TEST_F(Majors, OneNameIsToldApartByItsDependency) {
  add("a", "sparse12");
  const std::string right = add("b", "sparse13");
  add("c", "lt12");
  add("c", "lt13");
  set_folders("CUDALIB_PATH", {"a", "b", "c"});
  in_fresh_process([&] { EXPECT_EQ(get_lib("sparse").path(), right); });
}

TEST_F(Majors, OneNameIsToldApartByItsNeighbours) {
  add("a", "dnn");
  add("a", "lt12");
  const std::string right = add("b", "dnn");
  add("b", "lt13");
  set_folders(os_search_path, {"a", "b"});
  in_fresh_process([&] { EXPECT_EQ(get_lib("dnn").path(), right); });
}

TEST_F(Majors, OneWheelFolderIsToldApartByItsPackage) {
  add(in_wheel("site", "dnn"), "dnn");
  write("site/fake_dnn_cu12-9.1.0.dist-info/METADATA", "");
  in_fresh_process([&] {
    use_site();
    set("CUDALIB_CUDA_MAJOR", "13");
    EXPECT_TRUE(contains(failure_of("dnn"), "belongs to CUDA 12"));
    set("CUDALIB_CUDA_MAJOR", std::nullopt);
    get_lib("dnn");
    EXPECT_EQ(cuda_major(), 12);
  });
}

TEST_F(Majors, ANamedFileIsNotJudgedByItsNeighbours) {
  set("CUDALIB_DNN_PATH", add("a", "dnn"));
  add("a", "lt12");
  set("CUDALIB_CUDA_MAJOR", "13");
  in_fresh_process([&] { EXPECT_TRUE(cudalib::available("dnn")); });
}

TEST_F(Majors, ARenamedFileIsKnownByItsOwnName) {
  const std::string name = base_name(stand_in_file("rtc13"));
  add("a", "rtc12", name);
  add("b", "rtc11", name);
  set_folders("CUDALIB_PATH", {"a", "b"});
  set("CUDALIB_CUDA_MAJOR", "13");
  in_fresh_process([&] {
    const std::string error = failure_of("rtc");
    EXPECT_TRUE(contains(error, "belongs to CUDA 12"));
    EXPECT_TRUE(contains(error, "is " + base_name(stand_in_file("rtc11"))));
  });
}

TEST_F(Majors, ASurveyListsEveryCopyWithTheOpenOneFirst) {
  const std::string old = add("a", "lt12");
  const std::string used = add("b", "lt13");
  add("a", "stub");
  add("b", "driver");
  set_folders("CUDALIB_PATH", {"a", "b"});
  in_fresh_process([&] {
    get_lib("lt");
    const std::vector<Copy> copies = survey(*find_spec("lt"));
    ASSERT_EQ(copies.size(), 2U);
    EXPECT_EQ(copies[0].path, used);
    EXPECT_EQ(copies[0].install, path("b"));
    EXPECT_EQ(copies[1].path, old);
    EXPECT_EQ(copies[1].cuda_major, 12);
    const std::vector<Copy> drivers = survey(*find_spec("driver"));
    ASSERT_EQ(drivers.size(), 2U);
    EXPECT_FALSE(drivers[0].stub);
    EXPECT_TRUE(drivers[1].stub);
  });
}

}  // namespace
