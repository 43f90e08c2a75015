# Which generated sets this build uses: cudalib_majors, below cudalib_generated_root. The C++
# targets are made from cudalib_generated, the set of cudalib_major.

# Runs the generator on CUDALIB_CUDA_HOME, into `root`, and sets cudalib_majors to its one major.
function(cudalib_regenerate root)
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter)
  get_filename_component(home "${CUDALIB_CUDA_HOME}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
  set(arguments --cuda-home "${home}")
  foreach(file IN LISTS CUDALIB_LIBRARIES)
    get_filename_component(file "${file}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
    list(APPEND arguments --library "${file}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()

  # The toolkit renews a copy of the shipped set, so a library that it lacks stays bound.
  set(staging "${root}-staging")
  file(REMOVE_RECURSE "${staging}")
  file(COPY "${CUDALIB_GENERATED_DIR}/" DESTINATION "${staging}" NO_SOURCE_PERMISSIONS)
  execute_process(
    COMMAND "${Python_EXECUTABLE}" -B -m cudalib_gen ${arguments} --out "${staging}/cuda{major}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/generator"
    OUTPUT_VARIABLE summary ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^CUDA ([0-9]+)" matched "${summary}")
  set(major ${CMAKE_MATCH_1})

  # Files that are the same keep their times, so that configuring again rebuilds nothing.
  file(GLOB_RECURSE stale RELATIVE "${root}" "${root}/*")
  file(GLOB_RECURSE files RELATIVE "${staging}" "${staging}/cuda${major}/*")
  foreach(file IN LISTS files)
    get_filename_component(folder "${root}/${file}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${staging}/${file}" "${root}/${file}" ONLY_IF_DIFFERENT)
    list(REMOVE_ITEM stale "${file}")
  endforeach()
  list(TRANSFORM stale PREPEND "${root}/")
  file(REMOVE_RECURSE "${staging}" ${stale})
  set(cudalib_majors ${major} PARENT_SCOPE)
endfunction()

set(cudalib_majors "")
if(CUDALIB_CUDA_HOME)
  set(cudalib_generated_root "${PROJECT_BINARY_DIR}/generated")
  cudalib_regenerate("${cudalib_generated_root}")
elseif(CUDALIB_LIBRARIES)
  message(FATAL_ERROR "CUDALIB_LIBRARIES needs CUDALIB_CUDA_HOME, where their headers are.")
else()
  set(cudalib_generated_root "${CUDALIB_GENERATED_DIR}")
  foreach(major 12 13)
    if(EXISTS "${cudalib_generated_root}/cuda${major}/libraries.cmake")
      list(APPEND cudalib_majors ${major})
    endif()
  endforeach()
endif()

if(NOT cudalib_majors)
  message(FATAL_ERROR "${cudalib_generated_root} has neither cuda12 nor cuda13 of cudalib-gen.")
elseif(CUDALIB_PYTHON)
  # The extension chooses its major when it runs.
  list(GET cudalib_majors -1 cudalib_major)
else()
  cudalib_choose_major(${cudalib_majors})
endif()
if(cudalib_refusal)
  message(FATAL_ERROR "${cudalib_refusal}")
endif()
set(cudalib_generated "${cudalib_generated_root}/cuda${cudalib_major}")
include("${cudalib_generated}/libraries.cmake")
