# One file stands in for the driver, cuBLAS, cuFFT and NVRTC. The other libraries are missing.
add_library(short_names_stand_in MODULE stand_in.cpp)
cudalib_set_defaults(short_names_stand_in)

cudalib_add_test(short_names_test SOURCES short_names_test.cpp
  LIBRARIES cudalib::cublas cudalib::cuda_driver cudalib::cudnn cudalib::cufft cudalib::nvrtc)
add_dependencies(short_names_test short_names_stand_in)
target_compile_definitions(short_names_test PRIVATE
  CUDALIB_STANDALONE_HEADERS "STAND_IN=\"$<TARGET_FILE:short_names_stand_in>\"")
