target_sources(cudalib_core PRIVATE
  driver_fork.cpp errors.cpp installs.cpp library.cpp majors.cpp matching.cpp objections.cpp
  registry.cpp search.cpp specs.cpp survey.cpp)
if(WIN32)
  target_sources(cudalib_core PRIVATE binary_pe.cpp)
else()
  target_sources(cudalib_core PRIVATE binary_elf.cpp)
endif()
