// The loader never closes a library, so each test lays out files and variables and then runs its
// checks in a fresh process.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <optional>
#include <string>

class FreshProcessTest : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  /// Runs this test again in a child, which skips the arranging above and runs `checks`.
  /// With `program_folder`, a copy of the test program in that folder is what runs.
  void in_fresh_process(const std::function<void()>& checks,
                        const std::string& program_folder = {});

  /// The absolute path of something in this test's own folder.
  std::string path(const std::string& relative) const;
  /// Copies a stand-in into `folder`, and returns the copy's path.
  std::string add(const std::string& folder, const std::string& stand_in,
                  const std::string& new_name = {}) const;
  std::string write(const std::string& relative, const std::string& bytes) const;
  void set(const std::string& variable, const std::optional<std::string>& value);
  /// Sets a variable to a list of folders.
  void set_folders(const std::string& variable, std::initializer_list<const char*> folders);

 private:
  std::string root_;
  bool is_child_ = false;
  bool arranging_ = true;
  std::map<std::string, std::optional<std::string>> saved_;
};

#ifdef _WIN32
inline constexpr const char* os_search_path = "PATH";
inline constexpr const char* wheel_lib = "bin";
inline constexpr const char* conda_lib = "Library/bin";
inline constexpr const char* conda_bin = ".";
inline constexpr const char* toolkit_lib = "bin";
inline constexpr const char* site_packages = "Lib/site-packages";
#else
inline constexpr const char* os_search_path = "LD_LIBRARY_PATH";
inline constexpr const char* wheel_lib = "lib";
inline constexpr const char* conda_lib = "lib";
inline constexpr const char* conda_bin = "bin";
inline constexpr const char* toolkit_lib = "lib64";
inline constexpr const char* site_packages = "lib/python3.12/site-packages";
#endif

/// The built file of a stand-in from CMakeLists.txt.
std::string stand_in_file(const std::string& stand_in);
/// The path of the library that holds `address`.
std::string file_holding(const void* address);
/// The message with which `get_lib` fails.
std::string failure_of(const std::string& library);

testing::AssertionResult contains(const std::string& text, const std::string& part);
