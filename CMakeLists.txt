cmake_minimum_required(VERSION 3.21...3.31)
set(parent_has_cxx ${CMAKE_CXX_COMPILER_LOADED})
project(cudalib VERSION 1.1.0 LANGUAGES C CXX)

set(CUDALIB_CUDA_MAJOR "${CUDALIB_CUDA_MAJOR}" CACHE STRING
  "12, 13 or any; by default the toolkit's major, else 13")
set(CUDALIB_CUDA_HOME "" CACHE PATH "Regenerate the bindings from this toolkit while configuring")
set(CUDALIB_LIBRARIES "" CACHE STRING "TOML files of further libraries, by absolute path")
set(CUDALIB_GENERATED_DIR "${PROJECT_SOURCE_DIR}/generated" CACHE PATH
  "The folder that holds cuda12 and cuda13")
set(CUDALIB_LEAVE_OUT "" CACHE STRING "A regular expression: add-ons that get no target")
set(CUDALIB_SANITIZE "" CACHE STRING "What to build with -fsanitize=")
option(CUDALIB_PYTHON "Build the Python extension and nothing else" OFF)
option(CUDALIB_INSTALL "Build every library, and install the CMake package" ${PROJECT_IS_TOP_LEVEL})
option(CUDALIB_ALL_MAJORS "Install the other CUDA major too" ${PROJECT_IS_TOP_LEVEL})
option(CUDALIB_BENCHMARKS "Build the C++ benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(CUDALIB_PYTHON)
  set(CUDALIB_INSTALL OFF)
endif()
if(CUDALIB_SANITIZE)
  add_compile_options(-fsanitize=${CUDALIB_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${CUDALIB_SANITIZE})
endif()

include(GNUInstallDirs)
include(cmake/cudalib-toolkit.cmake)
include(cmake/bindings.cmake)
include(cmake/targets.cmake)
find_package(Threads REQUIRED)
set(cudalib_installed_archives "${CMAKE_INSTALL_LIBDIR}/cudalib/cuda${cudalib_major}")
set(cudalib_installed_headers "${CMAKE_INSTALL_INCLUDEDIR}/cudalib/cuda${cudalib_major}")

# The loader, the tracer and what the stubs share.
cudalib_add_library(core "${cudalib_generated}/catalog.cpp")
target_include_directories(cudalib_core
  PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<BUILD_INTERFACE:${cudalib_generated}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
    "$<INSTALL_INTERFACE:${cudalib_installed_headers}>"
  PRIVATE src)
foreach(folder IN LISTS cudalib_toolkit_includes)
  target_include_directories(cudalib_core SYSTEM INTERFACE "$<BUILD_INTERFACE:${folder}>")
endforeach()
target_link_libraries(cudalib_core PRIVATE Threads::Threads)
# A project in C alone enables no C++: it links with the C compiler, and knows no C++ features.
set(cudalib_cxx_libraries "")
foreach(library IN LISTS CMAKE_CXX_IMPLICIT_LINK_LIBRARIES)
  if(NOT library IN_LIST CMAKE_C_IMPLICIT_LINK_LIBRARIES)
    list(APPEND cudalib_cxx_libraries ${library})
    target_link_libraries(cudalib_core INTERFACE "$<$<LINK_LANGUAGE:C>:${library}>")
  endif()
endforeach()
target_compile_features(cudalib_core INTERFACE $<INSTALL_INTERFACE:cxx_std_17>)
if(PROJECT_IS_TOP_LEVEL OR (parent_has_cxx AND NOT CUDALIB_KEEP_CXX_STANDARD))
  target_compile_features(cudalib_core INTERFACE $<BUILD_INTERFACE:cxx_std_17>)
endif()

# libstdc++ would bind to the standard templates that a plug-in exports, and keep it loaded.
set(cudalib_hide_templates "")
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  set(cudalib_hide_templates --exclude-libs=libcudalib_core.a:libcudalib_cuda_hooks.a)
  target_link_options(cudalib_core INTERFACE "$<HOST_LINK:LINKER:${cudalib_hide_templates}>")
endif()

list(JOIN cudalib_majors "|1<<" major_bits)
math(EXPR cudalib_all_majors "1<<${major_bits}")
math(EXPR one_major "1<<${cudalib_major}")
target_compile_definitions(cudalib_core PRIVATE
  CUDALIB_MAJORS=$<IF:$<BOOL:${CUDALIB_PYTHON}>,${cudalib_all_majors},${one_major}>)

# Every program has a copy, and little of it runs twice.
set_target_properties(cudalib_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
if(NOT MSVC)
  target_compile_options(cudalib_core PRIVATE $<$<CONFIG:Release>:-Os>)
endif()

add_subdirectory(src/base)
add_subdirectory(src/loader)
add_subdirectory(src/dispatch)
add_subdirectory(src/trace)
add_subdirectory(src/compute)
add_subdirectory(src/streams)

if(CUDALIB_PYTHON)
  add_subdirectory(python)
  return()
endif()

cudalib_add_interface(drop_in)
target_link_libraries(cudalib_drop_in INTERFACE cudalib::core)
set(without_nvcc "$<NOT:$<COMPILE_LANGUAGE:CUDA>>")
target_compile_definitions(cudalib_drop_in INTERFACE "$<${without_nvcc}:CUDALIB_STANDALONE_HEADERS>")
target_include_directories(cudalib_drop_in INTERFACE
  "$<BUILD_INTERFACE:$<${without_nvcc}:${cudalib_generated}/include/cudalib>>"
  "$<INSTALL_INTERFACE:$<${without_nvcc}:$<INSTALL_PREFIX>/${cudalib_installed_headers}/cudalib>>")

if(cudalib_serves_any_major AND NOT TARGET cudalib::any_major)
  message(FATAL_ERROR "CUDALIB_CUDA_MAJOR=any needs the shipped bindings of both majors.")
elseif(cudalib_serves_any_major AND NOT PROJECT_IS_TOP_LEVEL)
  target_link_libraries(cudalib_core INTERFACE "$<BUILD_INTERFACE:cudalib::any_major>")
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
  include(cmake/cudalib-runtimes.cmake)
endif()
if(CUDALIB_INSTALL)
  include(cmake/install.cmake)
endif()
if(CUDALIB_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests/cpp)
  endif()
endif()
