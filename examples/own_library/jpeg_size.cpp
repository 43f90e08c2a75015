// Prints nvJPEG's version, and the size of each JPEG file named (which needs a GPU).
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include <cudalib/nvjpeg.h>
#include <cudalib/cudalib.hpp>

int main(int count, char** arguments) try {
  int major = 0;
  cudalib::check(nvjpegGetProperty(MAJOR_VERSION, &major));
  std::cout << "nvJPEG " << major << '\n';
  if (count < 2) return 0;

  nvjpegHandle_t handle = nullptr;
  cudalib::check(nvjpegCreateSimple(&handle));
  for (int index = 1; index < count; ++index) {
    std::ifstream file(arguments[index], std::ios::binary);
    if (!file) throw std::runtime_error(std::string("can't read ") + arguments[index]);
    const std::vector<unsigned char> data(std::istreambuf_iterator<char>(file), {});
    int components = 0;
    int widths[NVJPEG_MAX_COMPONENT];
    int heights[NVJPEG_MAX_COMPONENT];
    nvjpegChromaSubsampling_t subsampling;
    cudalib::check(nvjpegGetImageInfo(handle, data.data(), data.size(), &components, &subsampling,
                                      widths, heights));
    std::cout << arguments[index] << ": " << widths[0] << " x " << heights[0] << '\n';
  }
  cudalib::check(nvjpegDestroy(handle));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
