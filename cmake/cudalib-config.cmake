include(CMakeFindDependencyMacro)
include("${CMAKE_CURRENT_LIST_DIR}/cudalib-toolkit.cmake")
if(NOT CMAKE_C_COMPILER_LOADED AND NOT CMAKE_CXX_COMPILER_LOADED)
  enable_language(CXX)  # FindThreads needs one of the two, which a CUDA project may lack
endif()
find_dependency(Threads)

cudalib_majors_in("${CMAKE_CURRENT_LIST_DIR}" cudalib-targets.cmake)

if(NOT TARGET cudalib::core)
  cudalib_choose_major(${cudalib_majors})
  if(cudalib_refusal)
    set(cudalib_FOUND FALSE)
    set(cudalib_NOT_FOUND_MESSAGE "${cudalib_refusal}")
    return()
  endif()
  include("${CMAKE_CURRENT_LIST_DIR}/cuda${cudalib_major}/cudalib-targets.cmake")
  set_property(TARGET cudalib::core APPEND
    PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${cudalib_toolkit_includes})
endif()
