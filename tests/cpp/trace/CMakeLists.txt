add_library(trace_stand_in_driver MODULE stand_in_driver.cpp)
set_target_properties(trace_stand_in_driver PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_compile_features(trace_stand_in_driver PRIVATE cxx_std_17)

add_library(trace_support OBJECT support.cpp)
target_compile_definitions(trace_support PRIVATE DRIVER="$<TARGET_FILE:trace_stand_in_driver>")
target_link_libraries(trace_support PUBLIC cudalib::cuda_driver GTest::gmock)

cudalib_add_test(trace_test SANITIZED
  SOURCES calls_test.cpp gpu_work_test.cpp kernels_test.cpp
  LIBRARIES trace_support)
add_dependencies(trace_test trace_stand_in_driver)
string(REPLACE "," "+" sanitizers "${CUDALIB_SANITIZE}")
target_compile_definitions(trace_test PRIVATE CUDALIB_STANDALONE_HEADERS
  SANITIZED=$<BOOL:${sanitizers}>)

# These fork, and start the test program afresh.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_library(trace_second_binary SHARED second_binary.cpp)
  target_link_libraries(trace_second_binary PRIVATE cudalib::cuda_driver)
  cudalib_add_test(trace_environment_test
    SOURCES environment_test.cpp
    LIBRARIES trace_support trace_second_binary)
  add_dependencies(trace_environment_test trace_stand_in_driver)
endif()
