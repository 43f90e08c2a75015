file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
cudalib_add_library(compute ${sources})
# Its files are short, and their headers long.
set_target_properties(cudalib_compute PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
find_package(Threads REQUIRED)
target_include_directories(cudalib_compute PRIVATE ..)
if(NOT EXISTS "${cudalib_generated}/include/cudalib/cu.hpp")  # cudalib-gen 1.0 wrote no short names
  target_include_directories(cudalib_compute SYSTEM PRIVATE
    "${PROJECT_SOURCE_DIR}/generated/cuda${cudalib_major}/include")
endif()
target_link_libraries(cudalib_compute PUBLIC
  cudalib::cuda_driver cudalib::cufft cudalib::cublas cudalib::cublasLt
  cudalib::nvrtc cudalib::nccl Threads::Threads)
