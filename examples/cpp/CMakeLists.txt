cmake_minimum_required(VERSION 3.20)
project(cudalib_examples LANGUAGES CXX)

# No CUDA toolkit is needed to build these, and no CUDA to start them.
find_package(cudalib REQUIRED)

add_executable(matmul matmul.cpp)
target_link_libraries(matmul PRIVATE cudalib::cublas cudalib::cudart)

add_executable(fft fft.cpp)
target_link_libraries(fft PRIVATE cudalib::cufft cudalib::cudart)
