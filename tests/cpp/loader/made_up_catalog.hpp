#pragma once

#include <string>

#include "harness.hpp"

/// Gives the made-up driver a preferred folder, as the real one has WSL's.
void prefer_driver_folder(const std::string& folder);

/// Where the wheel of a made-up library has its file.
inline std::string in_wheel(const std::string& site, const std::string& wheel_folder) {
  return site + "/nvidia/" + wheel_folder + "/" + wheel_lib;
}
