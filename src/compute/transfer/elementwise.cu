// Unless it says otherwise, a kernel has one thread an element, which it holds as two doubles.
// scripts/compile_kernels.py makes elementwise_ptx.inc of this, so that a build needs no CUDA
// compiler.
#include <cudalib/compute/dtype.hpp>

#include "kernel_arguments.hpp"

using cudalib::compute::Dtype;
using cudalib::compute::detail::KernelArguments;

template <class T>
static __device__ T& at(std::uint64_t address) {
  return *static_cast<T*>(__cvta_global_to_generic(address));
}

static __device__ std::uint64_t thread_index() {
  return std::uint64_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

static __device__ float widen_half(std::uint16_t bits) {
  float value;
  asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
  return value;
}

static __device__ double load_real(Dtype type, std::uint64_t address) {
  switch (type) {
    case Dtype::boolean:
      return at<std::uint8_t>(address) != 0;
    case Dtype::int8:
      return at<std::int8_t>(address);
    case Dtype::int16:
      return at<std::int16_t>(address);
    case Dtype::int32:
      return at<std::int32_t>(address);
    case Dtype::int64:
      return at<std::int64_t>(address);
    case Dtype::uint8:
      return at<std::uint8_t>(address);
    case Dtype::uint16:
      return at<std::uint16_t>(address);
    case Dtype::uint32:
      return at<std::uint32_t>(address);
    case Dtype::uint64:
      return at<std::uint64_t>(address);
    case Dtype::float16:
      return widen_half(at<std::uint16_t>(address));
    case Dtype::bfloat16:
      return __uint_as_float(unsigned{at<std::uint16_t>(address)} << 16);
    case Dtype::float32:
      return at<float>(address);
    default:
      return at<double>(address);
  }
}

// A complex array need only be aligned as its parts are.
static __device__ double2 load(Dtype type, std::uint64_t address) {
  if (type == Dtype::complex64) return {at<float>(address), at<float>(address + 4)};
  if (type == Dtype::complex128) return {at<double>(address), at<double>(address + 8)};
  return {load_real(type, address), 0};
}

static __device__ void store(Dtype type, std::uint64_t address, double real, double imaginary) {
  if (type == Dtype::float64 || type == Dtype::complex128) {
    at<double>(address) = real;
    if (type == Dtype::complex128) at<double>(address + 8) = imaginary;
  } else {
    at<float>(address) = real;
    if (type == Dtype::complex64) at<float>(address + 4) = imaginary;
  }
}

static __device__ void move(int bytes, std::uint64_t source, std::uint64_t target) {
  if (bytes == 1) at<std::uint8_t>(target) = at<std::uint8_t>(source);
  if (bytes == 2) at<std::uint16_t>(target) = at<std::uint16_t>(source);
  if (bytes == 4) at<std::uint32_t>(target) = at<std::uint32_t>(source);
  if (bytes == 8) at<std::uint64_t>(target) = at<std::uint64_t>(source);
  if (bytes == 16) at<uint4>(target) = at<uint4>(source);
}

extern "C" __global__ void cudalib_convert(const KernelArguments job) {
  std::uint64_t index = thread_index();
  if (index >= job.count) return;
  std::uint64_t source = job.source;
  std::uint64_t target = job.target;
#pragma unroll 1
  for (int axis = 0; axis < job.rank; ++axis) {
    // The slowest axis needs no division.
    const std::uint64_t rest = axis + 1 < job.rank ? index / job.axes[axis].extent : 0;
    const std::uint64_t step = index - rest * job.axes[axis].extent;
    source += step * job.axes[axis].source_stride;
    target += step * job.axes[axis].target_stride;
    index = rest;
  }
  if (job.target_type == KernelArguments::raw) return move(job.source_type, source, target);
  const double2 value = load(static_cast<Dtype>(job.source_type), source);
  store(static_cast<Dtype>(job.target_type), target, value.x * job.scale, value.y * job.scale);
}

template <class Real, class Unit>
static __device__ void scale(const KernelArguments& job) {
  constexpr int units = KernelArguments::units_a_thread;
  const std::uint64_t first = std::uint64_t{blockIdx.x} * blockDim.x * units + threadIdx.x;
  const Real factor = job.scale;
  Unit values[units];
#pragma unroll
  for (int i = 0; i < units; ++i) {
    const std::uint64_t index = first + i * blockDim.x;
    if (index < job.count) values[i] = at<Unit>(job.source + index * sizeof(Unit));
  }
#pragma unroll
  for (int i = 0; i < units; ++i) {
    Real* const parts = &values[i].x;
    for (unsigned part = 0; part < sizeof(Unit) / sizeof(Real); ++part) parts[part] *= factor;
    const std::uint64_t index = first + i * blockDim.x;
    if (index < job.count) at<Unit>(job.target + index * sizeof(Unit)) = values[i];
  }
}

// For contiguous arrays, in units of 16 bytes. It keeps enough loads in flight to fill the bus.
extern "C" __global__ void cudalib_scale(const KernelArguments job) {
  if (static_cast<Dtype>(job.target_type) == Dtype::float64) {
    scale<double, double2>(job);
  } else {
    scale<float, float4>(job);
  }
}

template <class Pair>
static __device__ void multiply(const KernelArguments& job, std::uint64_t index) {
  const Pair a = at<Pair>(job.source + index * sizeof(Pair));
  Pair& target = at<Pair>(job.target + index * sizeof(Pair));
  const Pair b = target;
  Pair product;
  product.x = double{a.x} * b.x - double{a.y} * b.y;
  product.y = double{a.x} * b.y + double{a.y} * b.x;
  target = product;
}

extern "C" __global__ void cudalib_multiply(const KernelArguments job) {
  const std::uint64_t index = thread_index();
  if (index >= job.count) return;
  if (static_cast<Dtype>(job.target_type) == Dtype::complex128) {
    multiply<double2>(job, index);
  } else {
    multiply<float2>(job, index);
  }
}
