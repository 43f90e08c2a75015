cudalib_add_test(compute_test SOURCES host_test.cpp device_test.cpp LIBRARIES cudalib::compute)

# The cases that need a GPU run again on an emulated one.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  file(GLOB sources CONFIGURE_DEPENDS emulator/*.cpp)
  add_library(compute_emulator MODULE ${sources})
  target_compile_features(compute_emulator PRIVATE cxx_std_17)
  add_dependencies(compute_test compute_emulator)
  set(environment CUDALIB_ONLY_PATH=1)
  foreach(library CUDA CUFFT CUBLAS CUBLASLT)
    list(APPEND environment "CUDALIB_${library}_PATH=$<TARGET_FILE:compute_emulator>")
  endforeach()
  gtest_add_tests(TARGET compute_test SOURCES device_test.cpp TEST_PREFIX Emulated TEST_LIST cases)
  set_tests_properties(${cases} PROPERTIES
    ENVIRONMENT "${environment}" SKIP_REGULAR_EXPRESSION "" FAIL_REGULAR_EXPRESSION "SKIPPED")
endif()
