// Which CUDA major a file belongs to, and which one this process uses.
#pragma once

#include <string>
#include <vector>

#include <cudalib/detail/catalog.hpp>

#include "loader/binary.hpp"

namespace cudalib::detail {

/// A set of CUDA majors: bit 13 stands for CUDA 13.
using Majors = unsigned;

constexpr Majors only(int major) { return 1U << static_cast<unsigned>(major); }
/// 0 for the empty set.
int highest(Majors majors);

/// The majors that this binary can use. The build defines it.
Majors majors_of_build() noexcept;
/// The same, ascending.
std::vector<int> supported_majors();

/// The row for `major`, or null where the library doesn't exist for it on this OS.
const Files* files_for(const LibrarySpec& spec, int major);

/// Whether one file, which no package holds, serves every major. The driver's does.
bool serves_all_majors(const LibrarySpec& spec);

/// The major that a file states by its name or its dependencies. Empty if it states none.
Majors stated_majors(const LibrarySpec& spec, const std::string& path, const Binary& binary);

/// The majors of the wheel or folder that a file lies in. Empty if nothing there tells.
Majors surrounding_majors(const LibrarySpec& spec, const std::string& path);

/// The stated majors, else the surrounding ones. Empty for a file that can't be loaded.
Majors majors_of_file(const LibrarySpec& spec, const std::string& path, const Binary& binary);

/// The fixed major, else the one that would be fixed now. Throws on a bad CUDALIB_CUDA_MAJOR.
int propose_major();

/// The newest major that the driver runs. 0 without a driver, or with one too old for any known.
int newest_major_of_driver();

/// Fixes the major unless it is fixed already, and returns the one in force.
int fix_major(int major) noexcept;

/// How a user gets this binary to use `major`, as a sentence.
std::string how_to_use_major(int major);

}  // namespace cudalib::detail
