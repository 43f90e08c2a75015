target_sources(cudalib_core PRIVATE symbol.cpp)

foreach(name IN LISTS cudalib_libraries)
  set(target ${cudalib_${name}_target})
  if(NOT TARGET cudalib_${target})  # a part may share its library's
    cudalib_add_library(${target})
  endif()
  target_sources(cudalib_${target} PRIVATE "${cudalib_generated}/stubs/${name}.cpp")
  target_link_libraries(cudalib_${target} PUBLIC cudalib::core)
  foreach(dependency IN LISTS cudalib_${name}_dependencies)
    if(NOT cudalib_${dependency}_target STREQUAL target)
      target_link_libraries(cudalib_${target} INTERFACE cudalib::${cudalib_${dependency}_target})
    endif()
  endforeach()
  foreach(alias IN LISTS cudalib_${name}_aliases)
    cudalib_add_alias(${alias})
    foreach(part ${name} ${cudalib_${name}_parts})
      target_link_libraries(cudalib_${alias} INTERFACE cudalib::${cudalib_${part}_target})
    endforeach()
  endforeach()
  # A stub is one jump only when optimised, so a debug build optimises it too. Link-time
  # optimisation would compare its erased prototype with the header's.
  set_target_properties(cudalib_${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF
    UNITY_BUILD OFF)
  if(MSVC)
    target_compile_options(cudalib_${target} PRIVATE /bigobj)
  else()
    target_compile_options(cudalib_${target} PRIVATE -O2 -g0 -fno-lto
      $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-icf>)  # comparing all stubs would triple the time
  endif()
endforeach()
