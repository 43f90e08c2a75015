cudalib_add_to_core(loader binaries.cpp files.cpp fork.cpp)
if(WIN32)
  cudalib_add_to_core(loader os_windows.cpp)
else()
  cudalib_add_to_core(loader os_linux.cpp)
  target_link_libraries(cudalib_core PRIVATE ${CMAKE_DL_LIBS})
endif()
target_sources(cudalib_core PRIVATE element.cpp memory_probe.cpp pages.cpp)
if(NOT MSVC)  # every number of a Python call passes through it
  set_source_files_properties(element.cpp TARGET_DIRECTORY cudalib_core
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
endif()
