target_sources(cudalib_core PRIVATE
  errors.cpp files.cpp installs.cpp library.cpp majors.cpp matching.cpp objections.cpp pages.cpp
  registry.cpp search.cpp survey.cpp)
if(WIN32)
  target_sources(cudalib_core PRIVATE binary_pe.cpp os_windows.cpp)
else()
  target_sources(cudalib_core PRIVATE binary_elf.cpp os_linux.cpp)
  target_link_libraries(cudalib_core PRIVATE ${CMAKE_DL_LIBS})
endif()
target_sources(cudalib_core PRIVATE memory_probe.cpp)
