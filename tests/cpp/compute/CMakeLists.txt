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
  add_test(NAME compute_emulated COMMAND compute_test --gtest_filter=Device.*)
  set_tests_properties(compute_emulated PROPERTIES
    ENVIRONMENT "${environment}" FAIL_REGULAR_EXPRESSION "SKIPPED")
endif()
