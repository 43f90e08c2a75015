# Each stand-in gets a folder of its own, since several share a file name. None has a run path.
function(add_stand_in name linux_name windows_name)
  cmake_parse_arguments(arg "" "SOURCE;KIND;NEEDS" "" ${ARGN})
  if(NOT arg_SOURCE)
    set(arg_SOURCE stand_in.cpp)
  endif()
  set(target loader_stand_in_${name})
  set(folder "$<1:${CMAKE_CURRENT_BINARY_DIR}/stand_ins/${name}>")
  add_library(${target} SHARED ${arg_SOURCE})
  target_compile_definitions(${target} PRIVATE ${arg_KIND})
  set_target_properties(${target} PROPERTIES PREFIX "" SKIP_BUILD_RPATH ON
    LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder}
    ARCHIVE_OUTPUT_NAME ${target} PDB_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/pdb/${name})
  if(WIN32)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_NAME ${windows_name})
  else()
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${linux_name} SUFFIX "")
  endif()
  if(arg_NEEDS)
    target_link_libraries(${target} PRIVATE loader_stand_in_${arg_NEEDS})
  endif()
  add_dependencies(loader_stand_ins ${target})
endfunction()

add_library(loader_harness OBJECT harness.cpp)
cudalib_set_defaults(loader_harness)
target_include_directories(loader_harness PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(loader_harness PUBLIC cudalib::core GTest::gtest Threads::Threads)
target_compile_definitions(loader_harness PRIVATE
  STAND_INS="${CMAKE_CURRENT_BINARY_DIR}/stand_ins" EMULATOR="${CMAKE_CROSSCOMPILING_EMULATOR}")

add_custom_target(loader_stand_ins)
add_stand_in(driver libfakedriver.so.1 fakedriver KIND DRIVER)
add_stand_in(stub libfakedriver.so.1 fakedriver KIND STUB)
add_stand_in(dnn libfakednn.so.9 fakednn_9)
add_stand_in(builtins libfakebuiltins.so.12.9 fakebuiltins_129)
add_stand_in(lt13_early libfakelt.so.13 fakelt_13)
add_stand_in(rtc11 libfakertc.so.11.2 fakertc_11)
foreach(major 12 13)
  add_stand_in(lt${major} libfakelt.so.${major} fakelt_${major} KIND LT)
  add_stand_in(rtc${major} libfakertc.so.${major} fakertc_${major})
  add_stand_in(blas${major} libfakeblas.so.${major} fakeblas_${major} KIND NEEDS_LT NEEDS lt${major})
  add_stand_in(sparse${major} libfakesparse.so.12 fakesparse_12 KIND NEEDS_LT NEEDS lt${major})
endforeach()

# The made-up catalog, for both majors, takes the place of the library's own.
cudalib_add_test(loader_test SANITIZED
  SOURCES library_test.cpp made_up_catalog.cpp majors_test.cpp search_test.cpp
  LIBRARIES loader_harness)
add_dependencies(loader_test loader_stand_ins)

add_stand_in(cuda libcuda.so.1 nvcuda SOURCE cuda_stand_in.cpp KIND DRIVER)
foreach(major 12 13)
  add_stand_in(cudart${major} libcudart.so.${major} cudart64_${major}
    SOURCE cuda_stand_in.cpp KIND RUNTIME=${major})
  add_stand_in(cublas${major} libcublas.so.${major} cublas64_${major} SOURCE cuda_stand_in.cpp)
endforeach()

cudalib_add_test(loader_stubs_test SANITIZED SOURCES stubs_test.cpp
  LIBRARIES loader_harness cudalib::cuda_driver cudalib::cudart cudalib::cublas)
target_compile_definitions(loader_stubs_test PRIVATE CUDALIB_STANDALONE_HEADERS)
add_dependencies(loader_stubs_test loader_stand_ins)

# What scripts/cross-test builds.
add_custom_target(loader_cross_tests)
add_dependencies(loader_cross_tests loader_test loader_stubs_test)
if(DEFINED ENV{CUDALIB_TEST_ALL})
  foreach(name IN LISTS cudalib_libraries)
    add_dependencies(loader_cross_tests cudalib_${cudalib_${name}_target})
  endforeach()
endif()
