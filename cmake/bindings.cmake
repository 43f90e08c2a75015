# Which generated sets this build uses: cudalib_majors, below cudalib_generated_root. The C++
# targets are made from cudalib_generated, the set of cudalib_major.

set(cudalib_generated_root "${CUDALIB_GENERATED_DIR}")

if(CUDALIB_CUDA_HOME)
  # The toolkit renews a copy of the set of its major, so a library that it lacks stays bound.
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter)
  set(cudalib_generated_root "${PROJECT_BINARY_DIR}/generated")
  file(COPY "${CUDALIB_GENERATED_DIR}/" DESTINATION "${cudalib_generated_root}")
  list(TRANSFORM CUDALIB_LIBRARIES PREPEND "--library=" OUTPUT_VARIABLE own_libraries)
  execute_process(
    COMMAND "${Python_EXECUTABLE}" -B -m cudalib_gen --cuda-home "${CUDALIB_CUDA_HOME}"
      --out "${cudalib_generated_root}/cuda{major}" ${own_libraries}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/generator"
    COMMAND_ERROR_IS_FATAL ANY)
  if(NOT CUDAToolkit_ROOT)
    set(CUDAToolkit_ROOT "${CUDALIB_CUDA_HOME}")
  endif()
elseif(CUDALIB_LIBRARIES)
  message(FATAL_ERROR "CUDALIB_LIBRARIES needs CUDALIB_CUDA_HOME, where their headers are.")
endif()

set(cudalib_majors "")
foreach(major 12 13)
  if(EXISTS "${cudalib_generated_root}/cuda${major}/libraries.cmake")
    list(APPEND cudalib_majors ${major})
  endif()
endforeach()

if(NOT cudalib_majors)
  message(FATAL_ERROR "${cudalib_generated_root} has neither cuda12 nor cuda13 of cudalib-gen.")
elseif(CUDALIB_PYTHON)
  # The extension chooses its major when it runs.
  list(GET cudalib_majors -1 cudalib_major)
else()
  cudalib_choose_major()
endif()
if(NOT cudalib_major IN_LIST cudalib_majors)
  message(FATAL_ERROR "cudalib has no bindings for CUDA ${cudalib_major}. "
    "Set CUDALIB_CUDA_MAJOR to one of: ${cudalib_majors}.")
endif()
set(cudalib_generated "${cudalib_generated_root}/cuda${cudalib_major}")
include("${cudalib_generated}/libraries.cmake")
