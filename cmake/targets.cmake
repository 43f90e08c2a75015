# How cudalib's own targets are made.

function(cudalib_set_defaults target)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
  target_compile_features(${target} PRIVATE cxx_std_17)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -ffunction-sections -fdata-sections)
  endif()
endfunction()

function(cudalib_add_library name)
  # A project that includes cudalib builds only the libraries that it links.
  if(CUDALIB_INSTALL)
    add_library(cudalib_${name} STATIC ${ARGN})
    install(TARGETS cudalib_${name} EXPORT cudalib
      ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/cudalib/cuda${cudalib_major}")
  else()
    add_library(cudalib_${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
  endif()
  add_library(cudalib::${name} ALIAS cudalib_${name})
  cudalib_set_defaults(cudalib_${name})
  set_target_properties(cudalib_${name} PROPERTIES EXPORT_NAME ${name})
  # The same code is built whether or not the machine has a toolkit.
  target_compile_definitions(cudalib_${name} PRIVATE CUDALIB_STANDALONE_HEADERS)
endfunction()

function(cudalib_add_alias name)
  add_library(cudalib_${name} INTERFACE)
  add_library(cudalib::${name} ALIAS cudalib_${name})
  set_target_properties(cudalib_${name} PROPERTIES EXPORT_NAME ${name})
  if(CUDALIB_INSTALL)
    install(TARGETS cudalib_${name} EXPORT cudalib)
  endif()
endfunction()

function(cudalib_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "SANITIZED" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${test_SOURCES})
  cudalib_set_defaults(${name})
  target_include_directories(${name} PRIVATE "${cudalib_SOURCE_DIR}/src")
  target_link_libraries(${name} PRIVATE ${test_LIBRARIES} cudalib::core GTest::gtest_main)
  set(labels plain)
  if(test_SANITIZED)
    add_dependencies(sanitized_tests ${name})
    set(labels sanitized)
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${labels})
endfunction()
