add_library(trace_stand_in_driver MODULE stand_in_driver.cpp)
set_target_properties(trace_stand_in_driver PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_compile_features(trace_stand_in_driver PRIVATE cxx_std_17)

cudalib_add_test(trace_test
  SOURCES calls_test.cpp kernels_test.cpp support.cpp
  LIBRARIES cudalib::cuda_driver GTest::gmock)
target_compile_definitions(trace_test PRIVATE DRIVER="$<TARGET_FILE:trace_stand_in_driver>")
add_dependencies(trace_test trace_stand_in_driver)

# These fork, and start the test program afresh.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_library(trace_second_binary SHARED second_binary.cpp)
  target_link_libraries(trace_second_binary PRIVATE cudalib::cuda_driver)
  target_sources(trace_test PRIVATE environment_test.cpp)
  target_link_libraries(trace_test PRIVATE trace_second_binary)
endif()
