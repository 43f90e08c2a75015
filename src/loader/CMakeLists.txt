target_sources(cudalib_core PRIVATE
  census.cpp driver_fork.cpp errors.cpp installs.cpp library.cpp majors.cpp matching.cpp
  objections.cpp registry.cpp search.cpp specs.cpp survey.cpp)
# A program that never asks is linked without it.
set_source_files_properties(census.cpp TARGET_DIRECTORY cudalib_core
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
  target_sources(cudalib_core PRIVATE binary_pe.cpp)
else()
  target_sources(cudalib_core PRIVATE binary_elf.cpp)
endif()
