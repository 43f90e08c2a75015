// Uses each library that differs between the majors, and prints what must not differ.
#include <cstdio>
#include <vector>

#include <cudalib/compute.hpp>
#include <cudalib/cuda.hpp>
#include <cudalib/nvjitlink.hpp>

namespace cuda = cudalib::cuda;

namespace {

void use_the_gpu() {
  const cudaDeviceProp gpu = cuda::get_device_properties(0);
  std::printf("%s: sm_%d%d, %d multiprocessors, %d bytes of L2, bus %d, %zu of shared memory\n",
              gpu.name, gpu.major, gpu.minor, gpu.multiProcessorCount, gpu.l2CacheSize,
              gpu.memoryBusWidth, gpu.sharedMemPerBlockOptin);
  std::printf("chosen %d\n", cuda::choose_device(&gpu));

  const auto stream = cuda::stream_create();
  auto* const numbers = static_cast<int*>(cuda::malloc_managed(64, cudaMemAttachGlobal));
  cudaMemLocation device{};
  device.type = cudaMemLocationTypeDevice;
  cuda::mem_advise(numbers, 64, cudaMemAdviseSetPreferredLocation, device);
  cuda::mem_prefetch_async(numbers, 64, device, 0, stream);
  std::printf("kind %d\n", cuda::pointer_get_attributes(numbers).type);

  cuda::stream_begin_capture(stream, cudaStreamCaptureModeGlobal);
  cuda::memset_async(numbers, 1, 4, stream);
  cuda::memcpy_async(numbers + 1, numbers, 4, cudaMemcpyDefault, stream);
  std::printf("tips %zu\n", cuda::stream_get_capture_info(stream).dependencies_out.size());
  const auto graph = cuda::stream_end_capture(stream);
  std::printf("edges %zu\n", cuda::graph_get_edges(graph).from.size());
  cuda::graph_launch(cuda::graph_instantiate(graph), stream);

  void* to = numbers + 2;
  const void* from = numbers + 1;
  const std::size_t bytes = 4;
  std::size_t first = 0;
  cudaMemcpyAttributes in_order{};
  in_order.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
  cuda::memcpy_batch_async(&to, &from, &bytes, 1, &in_order, &first, 1, stream);
  cuda::stream_synchronize(stream);
  std::printf("copied %x\n", numbers[2]);
  cuda::free(numbers);

  namespace compute = cudalib::compute;
  const auto widened = compute::to_device(std::vector<int>{1, 2, 3}, compute::Dtype::float64);
  std::printf("converted %g\n", compute::to_vector<double>(widened)[2]);
}

}  // namespace

int main() try {
  std::printf("CUDA %d, runtime %d\n", cudalib::cuda_major(), cuda::runtime_get_version() / 1000);
  const char* options[] = {"-arch=sm_80"};
  if (cudalib::available("nvJitLink")) {
    std::printf("linker %d\n", static_cast<bool>(cudalib::nvjitlink::create(1, options)));
  }
  if (cudalib::device_count() > 0) use_the_gpu();
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
