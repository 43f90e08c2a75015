// FFTs that are too large for one plan, on the emulator and with the limits made small.
#include <complex>
#include <cstdlib>
#include <functional>
#include <random>
#include <vector>

#include <gtest/gtest.h>
#include <cudalib/compute.hpp>

#include "compute/fft/plan.hpp"

namespace cudalib::compute {
namespace {

using Transform = std::function<Array(const ArrayRef&, Memory)>;

class FftParts : public testing::Test {
  void SetUp() override {
    setenv("CUDALIB_CUDA_PATH", EMULATOR, 1);
    setenv("CUDALIB_CUFFT_PATH", EMULATOR, 1);
  }

  void TearDown() override { detail::fft_limits = {}; }
};

/// Under `limits`, the transform uses `plans` plans and gives what it gives in one piece.
void expect_the_same(const Transform& transform, const Shape& shape, Dtype dtype,
                     detail::FftLimits limits, std::size_t plans) {
  ArrayRef input(nullptr, shape, dtype, Memory::host);
  std::vector<double> numbers(input.nbytes() / sizeof(double));
  std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed)
  for (double& number : numbers) number = std::uniform_real_distribution<>()(random);
  input.data = numbers.data();

  detail::fft_limits = {};
  const Array whole = transform(input, Memory::host);
  clear_caches();
  detail::fft_limits = limits;
  const Array split = transform(input, Memory::host);
  EXPECT_EQ(cache_usage().fft_plans, plans);
  for (std::size_t index = 0; index < whole.nbytes() / sizeof(double); ++index) {
    ASSERT_NEAR(static_cast<double*>(split.data())[index],
                static_cast<double*>(whole.data())[index], 1e-9)
        << index;
  }
}

TEST_F(FftParts, ABatchGoesInEqualPartsAndARest) {
  expect_the_same(fft, {11, 5}, Dtype::complex128, {40, 20}, 2);
  expect_the_same(ifft, {3, 4, 5}, Dtype::complex128, {40, 20}, 1);
  expect_the_same(fft2, {7, 2, 5}, Dtype::complex128, {40, 20}, 2);
}

TEST_F(FftParts, ABatchWithinTheLimitStaysWhole) {
  expect_the_same(fft, {11, 5}, Dtype::complex128, {55, 20}, 1);
}

// Three rows would fit, but would leave the second part's real array misaligned.
TEST_F(FftParts, OddRealRowsGoInPairs) {
  const auto five_points = [](const ArrayRef& input, Memory result) {
    return irfft(input, 5, result);
  };
  expect_the_same(rfft, {9, 5}, Dtype::float64, {40, 15}, 2);
  expect_the_same(five_points, {9, 3}, Dtype::complex128, {40, 15}, 2);
}

TEST_F(FftParts, OneLargeTransformWithALargePrimeGoesAxisByAxis) {
  expect_the_same(fftn, {4, 131}, Dtype::complex128, {200, 262}, 3);
  expect_the_same(ifft2, {2, 4, 131}, Dtype::complex128, {200, 1048}, 2);
  expect_the_same(fftn, {4, 128}, Dtype::complex128, {200, 262}, 1);
}

}  // namespace
}  // namespace cudalib::compute
