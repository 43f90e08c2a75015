#pragma once

#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

/// Lets the loader find the stand-in and nothing else.
class WithStandIn : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    set("CUDALIB_ONLY_PATH", "1");
    set("CUDALIB_PATH", "");
    for (const char* variable :
         {"CUDALIB_CUDA_PATH", "CUDALIB_NVJITLINK_PATH", "CUDALIB_NCCL_PATH"}) {
      set(variable, STAND_IN);
    }
  }

  static testing::AssertionResult says(const std::string& text, const std::string& part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << text << "\" doesn't say \"" << part << '"';
  }

 private:
  static void set(const char* variable, const char* value) {
#ifdef _WIN32
    _putenv_s(variable, value);
#else
    setenv(variable, value, 1);
#endif
  }
};
