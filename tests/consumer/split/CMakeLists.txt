# Kernels in a shared library and in a plug-in, and host code in the program. FROM is CUDA or cudalib.
cmake_minimum_required(VERSION 3.21)
project(split LANGUAGES CXX CUDA)

find_package(CUDAToolkit REQUIRED)
if(FROM STREQUAL cudalib)
  find_package(cudalib REQUIRED)
endif()

add_library(kernels SHARED kernels.cu)
add_library(plugin MODULE plugin.cu)
add_executable(program program.cpp)
foreach(target kernels plugin program)
  target_link_libraries(${target} PRIVATE ${FROM}::cudart)
endforeach()
target_link_libraries(program PRIVATE kernels ${CMAKE_DL_LIBS})
