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
    # With a unique symbol in it, a user's shared library could never be unloaded.
    target_compile_options(${target} PRIVATE -Wall -Wextra -ffunction-sections -fdata-sections
      $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
  endif()
endfunction()

function(cudalib_add_library name)
  # A project that includes cudalib builds only the libraries that it links.
  if(CUDALIB_INSTALL)
    add_library(cudalib_${name} STATIC ${ARGN})
    install(TARGETS cudalib_${name} EXPORT cudalib
      ARCHIVE DESTINATION "${cudalib_installed_archives}")
  else()
    add_library(cudalib_${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
  endif()
  add_library(cudalib::${name} ALIAS cudalib_${name})
  set_property(GLOBAL APPEND PROPERTY CUDALIB_LIBRARY_TARGETS ${name})
  cudalib_set_defaults(cudalib_${name})
  set_target_properties(cudalib_${name} PROPERTIES EXPORT_NAME ${name})
  # The same code is built whether or not the machine has a toolkit.
  target_compile_definitions(cudalib_${name} PRIVATE CUDALIB_STANDALONE_HEADERS)
endfunction()

# Each `group` is one object, which a program has or lacks as a whole.
function(cudalib_add_to_core group)
  target_sources(cudalib_core PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY cudalib_core PROPERTIES UNITY_GROUP ${group})
endfunction()

function(cudalib_add_interface name)
  add_library(cudalib_${name} INTERFACE)
  set_property(GLOBAL APPEND PROPERTY CUDALIB_LIBRARY_TARGETS ${name})
  add_library(cudalib::${name} ALIAS cudalib_${name})
  set_target_properties(cudalib_${name} PROPERTIES EXPORT_NAME ${name})
  if(CUDALIB_INSTALL)
    install(TARGETS cudalib_${name} EXPORT cudalib)
  endif()
endfunction()

# Linking it puts `source` in the place of the core's own definitions.
function(cudalib_add_replacement name source)
  set(object cudalib_${name}_object)
  if(CUDALIB_INSTALL)
    add_library(${object} OBJECT ${source})
    install(TARGETS ${object} EXPORT cudalib OBJECTS DESTINATION "${cudalib_installed_archives}")
  else()
    add_library(${object} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  cudalib_set_defaults(${object})
  set_target_properties(${object} PROPERTIES EXPORT_NAME ${name}_object UNITY_BUILD OFF)
  target_include_directories(${object} PRIVATE "${PROJECT_SOURCE_DIR}/src"
    "${PROJECT_SOURCE_DIR}/include" "${cudalib_generated}/include")
  cudalib_add_interface(${name})
  add_dependencies(cudalib_${name} ${object})  # Makefiles don't build it for its objects alone
  target_link_libraries(cudalib_${name} INTERFACE "$<TARGET_OBJECTS:$<TARGET_NAME:${object}>>")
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
