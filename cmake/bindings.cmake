# Which generated sets this build uses: cudalib_majors, below cudalib_generated_root. The C++
# targets are made from cudalib_generated, the set of cudalib_major.

# Runs the generator, into `root`, and sets cudalib_majors. A toolkit serves its own major alone.
function(cudalib_regenerate root)
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter)
  set(arguments "")
  foreach(file IN LISTS CUDALIB_LIBRARIES)
    get_filename_component(file "${file}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
    list(APPEND arguments --library "${file}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()

  # The toolkit renews a copy of the shipped set, so a library that it lacks stays bound.
  set(staging "${root}-staging")
  file(REMOVE_RECURSE "${staging}")
  file(COPY "${CUDALIB_GENERATED_DIR}/" DESTINATION "${staging}" NO_SOURCE_PERMISSIONS)
  if(CUDALIB_CUDA_HOME)
    get_filename_component(home "${CUDALIB_CUDA_HOME}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
    list(APPEND arguments --cuda-home "${home}")
    set(cudalib_majors "{major}")
  else()
    cudalib_majors_in("${staging}" libraries.cmake)
  endif()
  foreach(major IN LISTS cudalib_majors)
    execute_process(
      COMMAND "${Python_EXECUTABLE}" -B -m cudalib_gen ${arguments} --out "${staging}/cuda${major}"
      WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/generator"
      OUTPUT_VARIABLE summary ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  if(CUDALIB_CUDA_HOME)
    string(REGEX MATCH "^CUDA ([0-9]+)" matched "${summary}")
    set(cudalib_majors ${CMAKE_MATCH_1})
  endif()

  # Files that are the same keep their times, so that configuring again rebuilds nothing.
  file(GLOB_RECURSE stale RELATIVE "${root}" "${root}/*")
  list(TRANSFORM cudalib_majors REPLACE "(.+)" "cuda\\1/*" OUTPUT_VARIABLE kept)
  list(APPEND kept "common/*")
  list(TRANSFORM kept PREPEND "${staging}/")
  file(GLOB_RECURSE files RELATIVE "${staging}" ${kept})
  foreach(file IN LISTS files)
    get_filename_component(folder "${root}/${file}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${staging}/${file}" "${root}/${file}" ONLY_IF_DIFFERENT)
    list(REMOVE_ITEM stale "${file}")
  endforeach()
  list(TRANSFORM stale PREPEND "${root}/")
  file(REMOVE_RECURSE "${staging}" ${stale})
  set(cudalib_majors ${cudalib_majors} PARENT_SCOPE)
endfunction()

if(CUDALIB_CUDA_HOME OR CUDALIB_LIBRARIES)
  set(cudalib_generated_root "${PROJECT_BINARY_DIR}/generated")
  cudalib_regenerate("${cudalib_generated_root}")
else()
  set(cudalib_generated_root "${CUDALIB_GENERATED_DIR}")
  cudalib_majors_in("${cudalib_generated_root}" libraries.cmake)
endif()

if(NOT cudalib_majors)
  message(FATAL_ERROR "${cudalib_generated_root} has no folder of cudalib-gen, such as cuda13.")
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

# Gives `target` all_thunks.inc, which includes the thunks of every library of every major.
function(cudalib_list_thunks target)
  set(lines "")
  foreach(major IN LISTS cudalib_majors)
    set(folder "${cudalib_generated_root}/cuda${major}")
    include("${folder}/libraries.cmake")
    foreach(name IN LISTS cudalib_libraries)
      if(NOT EXISTS "${folder}/thunks/${name}.inc")
        message(FATAL_ERROR "${folder} has no call table for ${name}, since an earlier "
          "cudalib-gen wrote it. Run this one with the same arguments.")
      endif()
      string(APPEND lines "#include \"cuda${major}/thunks/${name}.inc\"\n")
    endforeach()
  endforeach()
  file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/thunks/all_thunks.inc" CONTENT "${lines}")
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/thunks"
    "${cudalib_generated_root}")
endfunction()
