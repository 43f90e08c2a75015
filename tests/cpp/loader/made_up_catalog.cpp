// Libraries shaped like CUDA's, under names that no real install has. So the tests can run the
// whole search on any machine.
#include "made_up_catalog.hpp"

#include <cudalib/detail/catalog.hpp>

#include "loader/majors.hpp"

namespace cudalib::detail {
namespace {

constexpr Files driver_files[] = {{12, "libfakedriver.so.1", "fakedriver.dll", "", ""},
                                  {13, "libfakedriver.so.1", "fakedriver.dll", "", ""}};
constexpr Files lt_files[] = {{12, "libfakelt.so.12", "fakelt_12.dll", "fake-blas-cu12", "blas"},
                              {13, "libfakelt.so.13", "fakelt_13.dll", "fake-blas", "cu13"}};
constexpr Files blas_files[] = {
    {12, "libfakeblas.so.12", "fakeblas_12.dll", "fake-blas-cu12", "blas"},
    {13, "libfakeblas.so.13", "fakeblas_13.dll", "fake-blas", "cu13"}};
constexpr Files rtc_files[] = {{12, "libfakertc.so.12", "fakertc_12.dll", "fake-rtc-cu12", "rtc"},
                               {13, "libfakertc.so.13", "fakertc_13.dll", "fake-rtc>=13", "cu13"}};
// These two keep one name across majors. The second keeps its wheel's folder too.
constexpr Files sparse_files[] = {
    {12, "libfakesparse.so.12", "fakesparse_12.dll", "fake-sparse-cu12", "sparse"},
    {13, "libfakesparse.so.12", "fakesparse_12.dll", "fake-sparse", "cu13"}};
constexpr Files dnn_files[] = {{12, "libfakednn.so.9", "fakednn_9.dll", "fake-dnn-cu12", "dnn"},
                               {13, "libfakednn.so.9", "fakednn_9.dll", "fake-dnn-cu13", "dnn"}};
constexpr Files elsewhere_files[] = {{13, "", "", "fake-elsewhere", "cu13"}};

constexpr const char* just_lt[] = {"lt"};
constexpr const char* rtc_and_driver[] = {"rtc", "driver"};
constexpr const char* just_dnn[] = {"dnn"};
constexpr const char* builtins[] = {"libfakebuiltins.so.*", "fakebuiltins_*.dll"};
constexpr const char* dnn_roots[] = {"%ProgramFiles%/Maker/DNN/v9.*"};
constexpr const char* dnn_folders[] = {"bin/{major}.*"};
const char* preferred[] = {""};
constexpr StatusName statuses[] = {
    {0, "FINE"}, {1, "NOT_READY"}, {34, "ONLY_A_STUB"}, {100, "NO_DEVICE"}};

constexpr LibrarySpec library(const char* name, Span<Files> files, const char* version_symbol,
                              VersionStyle style, Names dependencies = {}, Names companions = {},
                              Names siblings = {}, Roots roots = {}) {
  return {name,           files, dependencies, companions, siblings, {},   "",
          version_symbol, style, {"", "", 0},  statuses,   1,        roots};
}

constexpr LibrarySpec driver{"driver",
                             driver_files,
                             {},
                             {},
                             {},
                             preferred,
                             "Install the driver.",
                             "version",
                             VersionStyle::output,
                             {"start", "count", 34, 3},
                             statuses,
                             1};
constexpr auto lt = library("lt", lt_files, "lt_version", VersionStyle::returned);
constexpr auto blas = library("blas", blas_files, "property", VersionStyle::property, just_lt);
constexpr auto sparse = library("sparse", sparse_files, "", VersionStyle::none, just_lt);
// These two name each other as companions.
constexpr auto rtc =
    library("rtc", rtc_files, "major_minor", VersionStyle::major_minor, {}, just_dnn, builtins);
constexpr auto dnn = library("dnn", dnn_files, "absent", VersionStyle::output, {}, rtc_and_driver,
                             {}, {{}, dnn_roots, dnn_folders});
constexpr auto elsewhere = library("elsewhere", elsewhere_files, "", VersionStyle::none);

constexpr const LibrarySpec* libraries[] = {&driver, &lt, &blas, &sparse, &rtc, &dnn, &elsewhere};

}  // namespace

Span<const LibrarySpec*> catalog() noexcept { return libraries; }

Majors majors_of_build() noexcept { return only(12) | only(13); }

}  // namespace cudalib::detail

void prefer_driver_folder(const std::string& folder) {
  static std::string kept;
  kept = folder;
  cudalib::detail::preferred[0] = kept.c_str();
}
