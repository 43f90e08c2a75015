// Real work through the stubs, checked on the CPU.
#include <atomic>
#include <cmath>
#include <complex>
#include <memory>
#include <optional>
#include <random>
#include <string_view>
#include <vector>

#include <cudalib/cublas_v2.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/cufft.h>
#include <gtest/gtest.h>
#include <cudalib/cudalib.hpp>
#include <cudalib/trace.hpp>

namespace {

using cudalib::check;
using Floats = std::vector<float>;
using DeviceFloats = std::unique_ptr<float, decltype(&cudaFree)>;

class StubsOnGpu : public testing::Test {
 protected:
  void SetUp() override {
    if (cudalib::device_count() == 0) GTEST_SKIP() << "no GPU: " << cudalib::last_error();
  }

  Floats random_floats(std::size_t count) {
    Floats values(count);
    for (float& value : values) value = std::uniform_real_distribution<float>(-1, 1)(engine_);
    return values;
  }

 private:
  std::mt19937 engine_{1};
};

DeviceFloats upload(const Floats& values) {
  float* address = nullptr;
  check(cudaMalloc(&address, values.size() * sizeof(float)));
  DeviceFloats owner(address, cudaFree);
  check(cudaMemcpy(address, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice));
  return owner;
}

Floats download(const DeviceFloats& device, std::size_t count) {
  Floats values(count);
  check(cudaMemcpy(values.data(), device.get(), count * sizeof(float), cudaMemcpyDeviceToHost));
  return values;
}

class TraceOnGpu : public StubsOnGpu {
 protected:
  void SetUp() override {
    StubsOnGpu::SetUp();
    if (IsSkipped()) return;
    if (!cudalib::available("cupti")) GTEST_SKIP() << "CUPTI is not installed";
    check(cublasCreate(&handle_));
    ones_ = upload(Floats(size, 1));
  }

  void TearDown() override {
    if (handle_ != nullptr) cublasDestroy(handle_);
  }

  void double_them() {
    const float two = 2;
    check(cublasSscal(handle_, size, &two, ones_.get(), 1));
  }

  static constexpr int size = 1 << 20;
  cublasHandle_t handle_ = nullptr;
  DeviceFloats ones_{nullptr, cudaFree};
};

TEST_F(TraceOnGpu, AHookHasALibrarysKernelAfterAWaitAndMayCallCuda) {
  std::vector<std::string_view> causes;
  std::atomic<int> copies{0};
  cudalib::trace::Callbacks callbacks;
  callbacks.on_kernel = [&](const cudalib::trace::Kernel& kernel) {
    causes.push_back(kernel.cause.function);
    EXPECT_EQ(download(ones_, 1), Floats{2});
  };
  callbacks.on_call = [](const cudalib::trace::Call&) {};
  callbacks.on_copy = [&](const cudalib::trace::Copy&) { ++copies; };
  {
    const cudalib::trace::Hook hook(callbacks, {});
    double_them();
    check(cudaDeviceSynchronize());
    EXPECT_EQ(causes, std::vector<std::string_view>{"cublasSscal_v2"});
  }
  EXPECT_EQ(copies, 0);
}

TEST_F(TraceOnGpu, ARecorderReadsCounters) {
  std::optional<cudalib::trace::Recorder> recorder;
  try {
    recorder.emplace(cudalib::trace::Options{{"default", "lts__t_bytes.sum"}});
  } catch (const cudalib::Error& error) {
    if (error.name() != "CUPTI_ERROR_INSUFFICIENT_PRIVILEGES") throw;
    GTEST_SKIP() << error.what();
  }
  double_them();
  recorder->stop();
  EXPECT_GE(recorder->kernels().at(0).metrics.at(2).value, 2.0 * size * sizeof(float));
  EXPECT_EQ(download(ones_, size), Floats(size, 2));
}

TEST_F(StubsOnGpu, FftAgreesWithTheDefinition) {
  constexpr std::size_t n = 360;
  const Floats signal = random_floats(2 * n);
  const DeviceFloats device = upload(signal);
  auto* const data = reinterpret_cast<cufftComplex*>(device.get());
  cufftHandle plan = 0;
  check(cufftPlan1d(&plan, n, CUFFT_C2C, 1));
  check(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
  const Floats spectrum = download(device, 2 * n);
  check(cufftDestroy(plan));

  const double step = -2 * std::acos(-1.0) / n;
  for (std::size_t k = 0; k < n; ++k) {
    std::complex<double> sum;
    for (std::size_t j = 0; j < n; ++j) {
      const std::complex<double> sample(signal[2 * j], signal[2 * j + 1]);
      sum += sample * std::polar(1.0, step * static_cast<double>(j * k));
    }
    ASSERT_NEAR(spectrum[2 * k], sum.real(), 1e-3) << "bin " << k;
    ASSERT_NEAR(spectrum[2 * k + 1], sum.imag(), 1e-3) << "bin " << k;
  }
}

TEST_F(StubsOnGpu, SgemmAgreesWithThreeLoops) {
  constexpr std::size_t m = 37, n = 29, k = 53;
  const float alpha = 1.5F, beta = -0.5F;
  const Floats a = random_floats(m * k), b = random_floats(k * n), c = random_floats(m * n);
  const DeviceFloats device_a = upload(a), device_b = upload(b), device_c = upload(c);
  cublasHandle_t handle = nullptr;
  check(cublasCreate(&handle));
  check(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &alpha, device_a.get(), m,
                    device_b.get(), k, &beta, device_c.get(), m));
  const Floats product = download(device_c, m * n);
  check(cublasDestroy(handle));

  for (std::size_t column = 0; column < n; ++column) {
    for (std::size_t row = 0; row < m; ++row) {
      double sum = 0;
      for (std::size_t i = 0; i < k; ++i) sum += double{a[row + i * m]} * b[i + column * k];
      ASSERT_NEAR(product[row + column * m], alpha * sum + beta * c[row + column * m], 1e-4);
    }
  }
}

}  // namespace
