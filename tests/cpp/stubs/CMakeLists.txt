# One file stands in for the driver, nvJitLink and NCCL. The other libraries are missing.
add_library(stubs_stand_in MODULE stand_in.cpp)
cudalib_set_defaults(stubs_stand_in)
# The loader refuses a file that lies in a folder called stubs.
set_target_properties(stubs_stand_in PROPERTIES LIBRARY_OUTPUT_DIRECTORY lib)
target_compile_definitions(stubs_stand_in PRIVATE MAJOR=${cudalib_major})

set_source_files_properties(per_thread.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
cudalib_add_test(stubs_test SANITIZED
  SOURCES interceptor_test.cpp missing_test.cpp per_thread.cpp versions_test.cpp
  LIBRARIES cudalib::cuda_driver cudalib::cudnn cudalib::cufft cudalib::nccl cudalib::nvJitLink)
cudalib_add_test(stubs_own_plug_test SOURCES own_plug_test.cpp LIBRARIES cudalib::cuda_driver)
foreach(test stubs_test stubs_own_plug_test)
  add_dependencies(${test} stubs_stand_in)
  target_compile_definitions(${test} PRIVATE
    CUDALIB_STANDALONE_HEADERS MAJOR=${cudalib_major} "STAND_IN=\"$<TARGET_FILE:stubs_stand_in>\"")
endforeach()

cudalib_add_test(stubs_gpu_test SOURCES gpu_test.cpp
  LIBRARIES cudalib::cublas cudalib::cudart cudalib::cufft)

cudalib_add_test(testing_test SANITIZED SOURCES testing_test.cpp
  LIBRARIES cudalib::cuda_driver GTest::gmock)
