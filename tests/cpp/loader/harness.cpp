#include "harness.hpp"

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <dlfcn.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <filesystem>
#include <fstream>

#include <cudalib/cudalib.hpp>

#include "base/files.hpp"
#include "base/os.hpp"
#include "base/platform.hpp"

namespace {

namespace fs = std::filesystem;
using namespace cudalib::detail;

constexpr const char* root_variable = "LOADER_TEST_ROOT";

#ifdef _WIN32

void set_variable(const std::string& name, const std::optional<std::string>& value) {
  _wputenv_s(to_native(name).c_str(), to_native(value.value_or("")).c_str());
}

std::string this_program() { return platform::path_of(nullptr); }

int run(const std::string& program, const std::string& argument) {
  return static_cast<int>(_wspawnl(_P_WAIT, to_native(program).c_str(), L"test", L"--gtest_brief=1",
                                   to_native(argument).c_str(), nullptr));
}

#else

void set_variable(const std::string& name, const std::optional<std::string>& value) {
  value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
}

std::string this_program() { return real_path("/proc/self/exe"); }

int run(const std::string& program, const std::string& argument) {
  const char* words[] = {EMULATOR, program.c_str(), "--gtest_brief=1", argument.c_str(), nullptr};
  char** command = const_cast<char**>(words) + (*words[0] == '\0' ? 1 : 0);
  pid_t child = 0;
  int status = -1;
  if (posix_spawnp(&child, command[0], nullptr, nullptr, command, environ) == 0) {
    waitpid(child, &status, 0);
  }
  return status;
}

#endif

}  // namespace

void FreshProcessTest::SetUp() {
  if (const auto root = environment(root_variable)) {
    root_ = *root;
    is_child_ = true;
    arranging_ = false;
    return;
  }
  // Every test meets a space and accents.
  root_ = join(real_path(from_native(fs::temp_directory_path().native())),
               "cudalib r\xC3\xA9sum\xC3\xA9 \xE6\x97\xA5 " + std::to_string(process_id()));
  fs::create_directories(to_native(root_));
  for (const char* variable : {"CUDALIB_PATH", "CUDALIB_ONLY_PATH", "CUDALIB_CUDA_MAJOR",
                               "CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX", "VIRTUAL_ENV"}) {
    set(variable, std::nullopt);
  }
}

void FreshProcessTest::TearDown() {
  if (is_child_) return;
  for (const auto& [variable, value] : saved_) set_variable(variable, value);
  fs::remove_all(to_native(root_));
}

void FreshProcessTest::in_fresh_process(const std::function<void()>& checks,
                                        const std::string& program_folder) {
  if (is_child_) {
    arranging_ = true;
    checks();
    write("checks ran", "");
    return;
  }
  std::string program = this_program();
  if (!program_folder.empty()) {
    const std::string copy = write(join(program_folder, base_name(program)), "");
    fs::remove(to_native(copy));
    fs::copy_file(to_native(program), to_native(copy));
    program = copy;
  }
  set(root_variable, root_);
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  EXPECT_EQ(
      run(program, std::string("--gtest_filter=") + test.test_suite_name() + "." + test.name()), 0);
  EXPECT_TRUE(is_file(path("checks ran")));
}

std::string FreshProcessTest::path(const std::string& relative) const {
  return absolute(join(root_, relative));
}

std::string FreshProcessTest::add(const std::string& folder, const std::string& stand_in,
                                  const std::string& new_name) const {
  const std::string file = stand_in_file(stand_in);
  return write(join(folder, new_name.empty() ? base_name(file) : new_name),
               InputFile(file).bytes(0, cudalib::detail::file_size(file)));
}

std::string FreshProcessTest::write(const std::string& relative, const std::string& bytes) const {
  std::string file = path(relative);
  if (arranging_) {
    fs::create_directories(to_native(parent(file)));
    std::ofstream(fs::path(to_native(file)), std::ios::binary) << bytes;
  }
  return file;
}

void FreshProcessTest::set(const std::string& variable, const std::optional<std::string>& value) {
  if (!arranging_) return;
  saved_.emplace(variable, environment(variable));
  set_variable(variable, value);
}

void FreshProcessTest::set_folders(const std::string& variable,
                                   std::initializer_list<const char*> folders) {
  std::string list;
  for (const char* folder : folders) list += path(folder) + platform::layout.list_separator;
  set(variable, list + (variable == os_search_path ? environment(variable).value_or("") : ""));
}

std::string stand_in_file(const std::string& stand_in) {
  for (const std::string& file : expand(join(STAND_INS, stand_in), "*")) return absolute(file);
  throw std::runtime_error("no stand-in named " + stand_in);
}

std::string file_holding(const void* address) {
#ifdef _WIN32
  HMODULE module = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, static_cast<LPCWSTR>(address),
                     &module);
  return platform::path_of(module);
#else
  Dl_info info{};
  return dladdr(address, &info) != 0 ? info.dli_fname : "";
#endif
}

std::string failure_of(const std::string& library) {
  try {
    ADD_FAILURE() << library << " was found: " << cudalib::get_lib(library).path();
    return {};
  } catch (const cudalib::LibraryNotFound& error) {
    return error.what();
  }
}

testing::AssertionResult contains(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "\"" << part << "\" is not in:\n" << text;
}
