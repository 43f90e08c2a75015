# The CUDA toolkit that the including project uses, and the major that follows from it.
cmake_policy(VERSION 3.18...3.31)

# Sets cudalib_majors, ascending, to each N for which `root`/cudaN holds `file`.
function(cudalib_majors_in root file)
  set(majors "")
  foreach(major RANGE 31)  # a glob would take brackets in the path for a pattern
    if(EXISTS "${root}/cuda${major}/${file}")
      list(APPEND majors ${major})
    endif()
  endforeach()
  set(cudalib_majors ${majors} PARENT_SCOPE)
endfunction()

# The arguments are the majors that there are bindings for, ascending. Sets cudalib_major,
# cudalib_serves_any_major, cudalib_toolkit_includes if a toolkit of that major is there, and
# cudalib_refusal on failure.
function(cudalib_choose_major)
  set(includes ${CUDAToolkit_INCLUDE_DIRS})
  if(NOT includes)
    set(includes ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
  endif()
  set(project_includes ${includes})
  if(NOT includes AND NOT CMAKE_DISABLE_FIND_PACKAGE_CUDAToolkit)
    # Only headers are needed, so this asks less than find_package(CUDAToolkit) does.
    find_program(CUDALIB_NVCC nvcc)
    set(nvcc_home "")
    if(CUDALIB_NVCC)
      get_filename_component(nvcc_home "${CUDALIB_NVCC}/../.." ABSOLUTE)
    endif()
    find_path(CUDALIB_TOOLKIT_INCLUDE_DIR cuda_runtime_api.h
      HINTS ${CUDALIB_CUDA_HOME} ${CUDAToolkit_ROOT} ENV CUDAToolkit_ROOT ENV CUDA_HOME
        ENV CUDA_PATH ${nvcc_home}
      PATHS /usr/local/cuda
      PATH_SUFFIXES include targets/${CMAKE_SYSTEM_PROCESSOR}-linux/include)
    mark_as_advanced(CUDALIB_NVCC CUDALIB_TOOLKIT_INCLUDE_DIR)
    if(CUDALIB_TOOLKIT_INCLUDE_DIR)
      set(includes "${CUDALIB_TOOLKIT_INCLUDE_DIR}")
    endif()
  endif()

  set(toolkit_major "")
  foreach(folder IN LISTS includes)
    if(NOT toolkit_major AND EXISTS "${folder}/cuda_runtime_api.h")
      file(STRINGS "${folder}/cuda_runtime_api.h" line REGEX "^#define CUDART_VERSION +[0-9]+")
      string(REGEX REPLACE "[^0-9]*([0-9]+)[0-9][0-9][0-9].*" "\\1" toolkit_major "${line}")
      string(REGEX REPLACE "(/targets/[^/]+)?/include/?$" "" home "${folder}")
      foreach(further "${folder}/cccl" "${home}/extras/CUPTI/include" "${home}/nvvm/include")
        if(EXISTS "${further}")
          list(APPEND includes "${further}")
        endif()
      endforeach()
    endif()
  endforeach()

  # A toolkit that merely lies on the machine is passed over if there are no bindings for it.
  list(GET ARGN -1 major)
  if(CUDALIB_CUDA_MAJOR)
    set(major ${CUDALIB_CUDA_MAJOR})
  elseif(NOT "$ENV{CUDALIB_CUDA_MAJOR}" STREQUAL "")
    set(major $ENV{CUDALIB_CUDA_MAJOR})
  elseif(toolkit_major AND (project_includes OR toolkit_major IN_LIST ARGN))
    set(major ${toolkit_major})
  endif()

  # One binary for every major has the declarations of the newest.
  set(serves_any FALSE)
  if(major STREQUAL "any")
    set(serves_any TRUE)
    list(GET ARGN -1 major)
  endif()

  set(refusal "")
  if(NOT major IN_LIST ARGN)
    list(JOIN ARGN " or " choices)
    set(refusal "This cudalib has no bindings for CUDA ${major}. CUDALIB_CUDA_MAJOR can be ${choices}.")
  elseif(toolkit_major AND project_includes AND NOT major EQUAL toolkit_major)
    message(WARNING "cudalib is set to CUDA ${major}, and this project's toolkit is CUDA "
      "${toolkit_major}. Code that calls cudalib's stubs must not include that toolkit's headers.")
  endif()
  if(NOT major STREQUAL toolkit_major)
    set(includes "")
  endif()
  set(cudalib_major ${major} PARENT_SCOPE)
  set(cudalib_serves_any_major ${serves_any} PARENT_SCOPE)
  set(cudalib_toolkit_includes ${includes} PARENT_SCOPE)
  set(cudalib_refusal "${refusal}" PARENT_SCOPE)
endfunction()
