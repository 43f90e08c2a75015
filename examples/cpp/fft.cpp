// A one-dimensional FFT on cuFFT, checked against the definition of the transform.
#include <cmath>
#include <complex>
#include <random>

#include <cudalib/cufft.hpp>

#include "example.hpp"

namespace cufft = cudalib::cufft;
using Signal = std::vector<cufftComplex>;
constexpr int n = 2048;

bool is_transform(const Signal& signal, const Signal& spectrum) {
  const double step = -2 * std::acos(-1.0) / n;
  for (int k = 0; k < n; ++k) {
    std::complex<double> sum;
    for (int j = 0; j < n; ++j) {
      sum += std::complex<double>(signal[j].x, signal[j].y) * std::polar(1.0, step * j * k);
    }
    if (!(std::abs(sum - std::complex<double>(spectrum[k].x, spectrum[k].y)) < 1e-3)) return false;
  }
  return true;
}

int main(int argc, char** argv) try {
  const Options options = parse_options(argc, argv);
  Signal signal(n), spectrum(n);
  std::mt19937 random(1);
  std::normal_distribution<float> normal;
  for (cufftComplex& sample : signal) sample = {normal(random), normal(random)};

  Stopwatch stopwatch;
  cuda::set_device(options.device);
  const auto input = upload(signal), output = upload(spectrum);
  const auto plan = cufft::plan1d(n, CUFFT_C2C, 1);
  const auto transform = [&](int times) {
    for (int i = 0; i < times; ++i) cufft::exec_c2c(plan, input, output, CUFFT_FORWARD);
    cuda::device_synchronize();
  };
  transform(1);  // the first call loads cuFFT's kernels
  stopwatch.lap("set-up");
  transform(options.iterations);
  stopwatch.lap("kernel", options.iterations);

  download(output, spectrum);
  return verdict(is_transform(signal, spectrum));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
