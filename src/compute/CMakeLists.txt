file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
cudalib_add_library(compute ${sources})
find_package(Threads REQUIRED)
target_include_directories(cudalib_compute PRIVATE ..)
target_link_libraries(cudalib_compute PUBLIC
  cudalib::cuda_driver cudalib::cufft cudalib::cublas cudalib::nvrtc cudalib::nccl Threads::Threads)
