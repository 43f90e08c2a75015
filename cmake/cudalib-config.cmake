include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/cudalib-toolkit.cmake")

if(NOT TARGET cudalib::core)
  cudalib_choose_major()
  if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/cuda${cudalib_major}/cudalib-targets.cmake")
    set(cudalib_FOUND FALSE)
    set(cudalib_NOT_FOUND_MESSAGE
      "This cudalib has no bindings for CUDA ${cudalib_major}. Set CUDALIB_CUDA_MAJOR to 12 or 13.")
    return()
  endif()
  include("${CMAKE_CURRENT_LIST_DIR}/cuda${cudalib_major}/cudalib-targets.cmake")
  set_property(TARGET cudalib::core APPEND
    PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${cudalib_toolkit_includes})
endif()
