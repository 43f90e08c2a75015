if(NOT UNIX) # NCCL is for Linux only
  return()
endif()

add_library(collectives_stand_ins MODULE stand_in_driver.cpp stand_in_nccl.cpp)
target_compile_features(collectives_stand_ins PRIVATE cxx_std_17)

cudalib_add_test(collectives_test
  SOURCES collectives_test.cpp
  LIBRARIES cudalib::compute GTest::gmock)
target_compile_definitions(collectives_test PRIVATE
  STAND_INS="$<TARGET_FILE:collectives_stand_ins>")
add_dependencies(collectives_test collectives_stand_ins)
