#include "compute/fft/scaling.hpp"

#include <cstdint>
#include <cstring>
#include <iterator>

#include <cudalib/nvrtc.h>
#include <cudalib/cufft.hpp>

namespace cudalib::compute::detail {
namespace {

constexpr const char* scaling_source = R"(
__device__ void cudalib_store(void* data, unsigned long long at, PAIR value, void*, void*) {
  const decltype(value.x) factor = __longlong_as_double(FACTOR_BITS);
  static_cast<PAIR*>(data)[at] = {value.x * factor, value.y * factor};
})";

}  // namespace

StoreScaling::StoreScaling(Dtype dtype, double factor) : is_double_(dtype == Dtype::complex128) {
  std::int64_t bits = 0;
  std::memcpy(&bits, &factor, sizeof bits);
  const std::string define_factor = "-DFACTOR_BITS=" + std::to_string(bits);
  const char* const options[] = {"-dlto", "-rdc=true", define_factor.c_str(),
                                 is_double_ ? "-DPAIR=double2" : "-DPAIR=float2"};
  nvrtcProgram program = nullptr;
  if (nvrtcCreateProgram(&program, scaling_source, "scaling.cu", 0, nullptr, nullptr) !=
      NVRTC_SUCCESS)
    return;
  std::size_t bytes = 0;
  if (nvrtcCompileProgram(program, static_cast<int>(std::size(options)), options) ==
          NVRTC_SUCCESS &&
      nvrtcGetLTOIRSize(program, &bytes) == NVRTC_SUCCESS) {
    code_.resize(bytes);
    nvrtcGetLTOIR(program, code_.data());
  }
  nvrtcDestroyProgram(&program);
}

bool StoreScaling::add_to(cufftHandle plan) const {
  const cufftXtCallbackType type = is_double_ ? CUFFT_CB_ST_COMPLEX_DOUBLE : CUFFT_CB_ST_COMPLEX;
  if (code_.empty()) return false;
  try {
    cufft::xt_set_jit_callback(plan, "cudalib_store", code_.data(), code_.size(), type, nullptr);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace cudalib::compute::detail
