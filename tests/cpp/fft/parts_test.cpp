// FFTs that are too large for one plan or one transfer, on the emulator and with the limits made
// small.
#include <complex>
#include <cstdlib>
#include <functional>
#include <random>
#include <vector>

#include <gtest/gtest.h>
#include <cudalib/compute.hpp>

#include "compute/fft/plan.hpp"
#include "compute/transfer/pipeline.hpp"

namespace cudalib::compute {
namespace {

using Transform = std::function<Array(const ArrayRef&, Memory)>;

class FftParts : public testing::Test {
  void SetUp() override {
    setenv("CUDALIB_CUDA_PATH", EMULATOR, 1);
    setenv("CUDALIB_CUFFT_PATH", EMULATOR, 1);
  }

  void TearDown() override {
    detail::fft_limits = {};
    detail::pipeline_limits = {};
  }
};

/// Under `limits`, the transform uses `plans` plans and gives what it gives in one piece.
void expect_the_same(const Transform& transform, const Shape& shape, Dtype dtype,
                     detail::FftLimits limits, std::size_t plans,
                     detail::PipelineLimits slabs = {}) {
  ArrayRef input(nullptr, shape, dtype, Memory::host);
  std::vector<double> numbers(input.nbytes() / sizeof(double));
  std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed)
  for (double& number : numbers) number = std::uniform_real_distribution<>()(random);
  input.data = numbers.data();

  detail::fft_limits = {};
  detail::pipeline_limits = {};
  const Array whole = transform(input, Memory::host);
  clear_caches();
  detail::fft_limits = limits;
  detail::pipeline_limits = slabs;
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

TEST_F(FftParts, OddRealRowsGoInParts) {
  const auto five_points = [](const ArrayRef& input, Memory result) {
    return irfft(to_device(input), 5, result);
  };
  expect_the_same(
      [](const ArrayRef& input, Memory result) { return rfft(to_device(input), result); }, {8, 5},
      Dtype::float64, {40, 15}, 1);
  expect_the_same(five_points, {8, 3}, Dtype::complex128, {40, 15}, 1);
}

TEST_F(FftParts, AHostBatchGoesInSlabsAlongEachOfItsAxes) {
  expect_the_same(ifft, {23, 4}, Dtype::complex128, {}, 2, {256, 256});
  expect_the_same(rfft, {3, 10, 8}, Dtype::float64, {}, 1, {400, 400});
}

TEST_F(FftParts, AMemberLargerThanASlabGoesAlone) {
  expect_the_same(ifft, {5, 32}, Dtype::complex128, {}, 1, {256, 256});
}

TEST_F(FftParts, OneLargeTransformWithALargePrimeGoesAxisByAxis) {
  expect_the_same(fftn, {4, 131}, Dtype::complex128, {200, 262}, 3);
  expect_the_same(ifft2, {2, 4, 131}, Dtype::complex128, {200, 1048}, 2);
  expect_the_same(fftn, {4, 128}, Dtype::complex128, {200, 262}, 1);
}

}  // namespace
}  // namespace cudalib::compute
