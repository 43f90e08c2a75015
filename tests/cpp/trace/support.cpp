#include <cstdlib>

namespace {

char setting[] = "CUDALIB_CUDA_PATH=" DRIVER;
[[maybe_unused]] const int applied = putenv(setting);

}  // namespace
