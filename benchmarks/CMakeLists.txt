# The C and C++ sides of the speed table. `python -m benchmarks` runs them.

# A cuBLAS that does nothing, so that only the call is timed.
add_library(empty_cublas SHARED native/empty_cublas.cpp)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  foreach(name stub_call stub_call_any)
    add_executable(${name} native/stub_call.cpp)
    target_link_libraries(${name} PRIVATE cudalib::cublas empty_cublas benchmark::benchmark_main)
    # Where a loop of 3 ns falls in a cache line moves its time by a tenth.
    target_compile_options(${name} PRIVATE -falign-functions=64 -falign-loops=64)
  endforeach()
  target_link_libraries(stub_call_any PRIVATE $<TARGET_NAME_IF_EXISTS:cudalib::any_major>)
endif()

add_executable(start_plain native/start.cpp)
add_executable(start_cudalib native/start.cpp)
target_compile_definitions(start_cudalib PRIVATE MAY_USE_CUBLAS)
target_link_libraries(start_cudalib PRIVATE cudalib::cublas)

foreach(name one_call one_call_untraced)
  add_executable(${name} native/one_call.c)
  target_link_libraries(${name} PRIVATE cudalib::cusparse)
  target_link_options(${name} PRIVATE -s)
endforeach()
target_link_libraries(one_call_untraced PRIVATE cudalib::no_tracer)

# Loops in C over the calls that Python rows make, to show their floor.
file(GLOB floors CONFIGURE_DEPENDS native/floor_*.cpp)
add_library(floors SHARED ${floors})
target_link_libraries(floors PRIVATE cudalib::cuda_driver cudalib::cudart cudalib::cublas cudalib::cufft)

add_custom_target(benchmarks DEPENDS start_plain start_cudalib floors empty_cublas one_call
  one_call_untraced)
if(benchmark_FOUND)
  add_dependencies(benchmarks stub_call stub_call_any)
endif()
