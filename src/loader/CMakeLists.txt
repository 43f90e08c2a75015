cudalib_add_to_core(loader driver_fork.cpp errors.cpp installs.cpp library.cpp majors.cpp
  matching.cpp rejection.cpp registry.cpp search.cpp specs.cpp)
if(WIN32)
  cudalib_add_to_core(loader binary_pe.cpp)
else()
  cudalib_add_to_core(loader binary_elf.cpp)
endif()
# Each is an object of its own, which the linker can leave out.
target_sources(cudalib_core PRIVATE one_major.cpp survey.cpp visible_gpus.cpp)
