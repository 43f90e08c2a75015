target_sources(cudalib_core PRIVATE symbol.cpp)

foreach(name IN LISTS cudalib_libraries)
  set(target ${cudalib_${name}_target})
  cudalib_add_library(${target} "${cudalib_generated}/stubs/${name}.cpp")
  target_link_libraries(cudalib_${target} PUBLIC cudalib::core)
  foreach(dependency IN LISTS cudalib_${name}_dependencies)
    target_link_libraries(cudalib_${target} INTERFACE cudalib::${cudalib_${dependency}_target})
  endforeach()
  # A stub is one jump only when optimised, so a debug build optimises it too. Link-time
  # optimisation would compare its erased prototype with the header's.
  set_target_properties(cudalib_${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  if(MSVC)
    target_compile_options(cudalib_${target} PRIVATE /bigobj)
  else()
    target_compile_options(cudalib_${target} PRIVATE -O2 -g0 -fno-lto)
  endif()
endforeach()
