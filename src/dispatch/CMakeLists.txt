cudalib_add_to_core(loader symbol.cpp)
# Each is an object of its own, which the linker can leave out.
target_sources(cudalib_core PRIVATE no_bridges.cpp short_names.cpp testing.cpp)

function(cudalib_add_stubs target name)
  set(stubs "${cudalib_generated}/stubs/${name}.cpp")
  if(NOT cudalib_${name}_pieces GREATER 1 OR CMAKE_BUILD_TYPE MATCHES "^(Debug|None)$")
    target_sources(cudalib_${target} PRIVATE "${stubs}")
    return()
  endif()
  # Where size matters, a program gets only the pieces that it calls.
  # The last has what they share.
  foreach(piece RANGE ${cudalib_${name}_pieces})
    set(file "${CMAKE_CURRENT_BINARY_DIR}/pieces/${name}_${piece}.cpp")
    file(CONFIGURE OUTPUT "${file}" @ONLY CONTENT [[
#define CUDALIB_PIECE @piece@
#include "@stubs@"
]])
    target_sources(cudalib_${target} PRIVATE "${file}")
  endforeach()
endfunction()

foreach(name IN LISTS cudalib_libraries)
  set(target ${cudalib_${name}_target})
  if(NOT TARGET cudalib_${target})  # a part may share its library's
    cudalib_add_library(${target})
  endif()
  cudalib_add_stubs(${target} ${name})
  target_link_libraries(cudalib_${target} PUBLIC cudalib::core)
  foreach(dependency IN LISTS cudalib_${name}_dependencies)
    if(NOT cudalib_${dependency}_target STREQUAL target)
      target_link_libraries(cudalib_${target} INTERFACE cudalib::${cudalib_${dependency}_target})
    endif()
  endforeach()
  foreach(alias IN LISTS cudalib_${name}_aliases)
    cudalib_add_interface(${alias})
    foreach(part ${name} ${cudalib_${name}_parts})
      if(part IN_LIST cudalib_libraries)
        target_link_libraries(cudalib_${alias} INTERFACE cudalib::${cudalib_${part}_target})
      endif()
    endforeach()
  endforeach()
  # A stub is one jump only when optimised, so a debug build optimises it too. Link-time
  # optimisation would compare its erased prototype with the header's.
  set_target_properties(cudalib_${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF
    UNITY_BUILD OFF)
  if(MSVC)
    target_compile_options(cudalib_${target} PRIVATE /bigobj)
  elseif(NOT CUDALIB_SANITIZE)
    target_compile_options(cudalib_${target} PRIVATE -O2 -g0 -fno-lto
      $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-icf>)  # comparing all stubs would triple the time
  endif()
endforeach()
if(CUDALIB_PYTHON)
  return()
endif()

# nvcc's own runtime would be left out of a program that had these before it.
if(TARGET cudalib_cudart AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  cudalib_add_library(cuda_hooks kernel_hooks.cpp)
  set_target_properties(cudalib_cuda_hooks PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  target_include_directories(cudalib_cuda_hooks PRIVATE ..)
  target_link_libraries(cudalib_cuda_hooks PUBLIC cudalib::cudart)
  set(runtime "$<UPPER_CASE:$<GENEX_EVAL:$<TARGET_PROPERTY:CUDA_RUNTIME_LIBRARY>>>")
  target_link_libraries(cudalib_cudart INTERFACE
    "$<$<STREQUAL:${runtime},NONE>:$<TARGET_NAME:cudalib::cuda_hooks>>")
endif()

cudalib_add_replacement(no_tracer no_tracer.cpp)

list(LENGTH cudalib_majors major_count)
if(major_count GREATER 1 AND EXISTS "${cudalib_generated}/any/marks.cmake")
  include("${cudalib_generated}/any/marks.cmake")
  cudalib_add_replacement(any_major any_major.cpp)
  target_include_directories(cudalib_any_major_object PRIVATE "${cudalib_generated}")
  target_compile_definitions(cudalib_any_major_object PRIVATE CUDALIB_MAJORS=${cudalib_all_majors})
  target_compile_definitions(cudalib_any_major INTERFACE
    CUDALIB_ANY_MAJOR ${cudalib_marks_of_earlier_headers})
endif()
