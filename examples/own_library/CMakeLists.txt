# cmake -S examples/own_library -B build/own_library -DCUDALIB_CUDA_HOME=/usr/local/cuda
cmake_minimum_required(VERSION 3.21)
project(own_library LANGUAGES CXX)

set(CUDALIB_LIBRARIES "${PROJECT_SOURCE_DIR}/nvjpeg.toml")
add_subdirectory(../.. cudalib)

add_executable(jpeg_size jpeg_size.cpp)
target_link_libraries(jpeg_size PRIVATE cudalib::nvjpeg)
