// The executable and the shared libraries of a process, each of which has its own copy of cudalib.
#pragma once

#include <string>
#include <vector>

namespace cudalib::detail {

/// The files of the binary that holds this copy, and of the executable.
std::vector<std::string> own_binaries();

/// Keeps this binary loaded for good, as it must be once a thread or a callback runs its code.
void stay_loaded() noexcept;

/// Calls the function that each binary has announced.
void register_kernels_of_every_binary();

// A note is found with no exported symbol, and goes when its binary is unloaded.
#define CUDALIB_ANNOUNCE_KERNELS(function)                                   \
  asm(".pushsection .note.cudalib, \"a\", %note\n.balign 4\n.long 8, 4, 1\n" \
      ".asciz \"cudalib\"\n.hidden " #function "\n.long " #function " - .\n.popsection")

}  // namespace cudalib::detail
