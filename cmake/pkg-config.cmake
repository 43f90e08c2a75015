# A pkg-config file for each installed target. It finds the prefix from where it lies.

function(cudalib_install_pc name)
  cmake_parse_arguments(PARSE_ARGV 1 pc "" "" "CFLAGS;LIBS;REQUIRES;DEFAULT_REQUIRES")
  set(own_folder "${cudalib_installed_archives}/pkgconfig")
  set(folders "${own_folder}")
  if(NOT CUDALIB_IS_FURTHER_MAJOR)
    list(APPEND folders "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
  endif()
  list(JOIN pc_CFLAGS " " cflags)
  list(JOIN pc_LIBS " " libs)
  foreach(folder IN LISTS folders)
    set(requires ${pc_REQUIRES})
    if(NOT folder STREQUAL own_folder)
      list(APPEND requires ${pc_DEFAULT_REQUIRES})
    endif()
    list(TRANSFORM requires PREPEND cudalib-)
    list(JOIN requires " " requires)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE here)
    file(RELATIVE_PATH libdir "${here}" "${CMAKE_INSTALL_FULL_LIBDIR}/cudalib/cuda${cudalib_major}")
    file(RELATIVE_PATH includedir "${here}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
    string(MAKE_C_IDENTIFIER "${folder}" place)
    set(file "${PROJECT_BINARY_DIR}/pkgconfig/${place}/cudalib-${name}.pc")
    file(CONFIGURE OUTPUT "${file}" @ONLY CONTENT [[
libdir=${pcfiledir}/@libdir@
includedir=${pcfiledir}/@includedir@

Name: cudalib-@name@
Description: cudalib::@name@, for CUDA @cudalib_major@
Version: @PROJECT_VERSION@
Requires: @requires@
Cflags: @cflags@
Libs: @libs@
]])
    install(FILES "${file}" DESTINATION "${folder}")
  endforeach()
endfunction()

set(major_headers "\${includedir}/cudalib/cuda${cudalib_major}")
# No flag here is one that nvcc refuses, as it does -pthread.
set(system_libraries ${cudalib_cxx_libraries} ${CMAKE_DL_LIBS})
if(NOT WIN32)
  list(APPEND system_libraries pthread)
endif()
list(TRANSFORM system_libraries PREPEND -l)
list(TRANSFORM cudalib_hide_templates PREPEND "-Xlinker " OUTPUT_VARIABLE options)
if(cudalib_serves_any_major)
  set(by_default any_major)
endif()
cudalib_install_pc(core CFLAGS "-I\${includedir}" "-I${major_headers}"
  LIBS "-L\${libdir}" ${options} -lcudalib_core ${system_libraries} DEFAULT_REQUIRES ${by_default})
cudalib_install_pc(drop_in CFLAGS -DCUDALIB_STANDALONE_HEADERS "-I${major_headers}/cudalib"
  REQUIRES core)

foreach(name no_tracer any_major)
  if(TARGET cudalib_${name})
    get_property(definitions TARGET cudalib_${name} PROPERTY INTERFACE_COMPILE_DEFINITIONS)
    list(TRANSFORM definitions PREPEND -D)
    install(FILES $<TARGET_OBJECTS:cudalib_${name}_object> RENAME ${name}.o
      DESTINATION "${cudalib_installed_archives}")
    # The object needs the core, which may have come before it. pkgconf escapes no space in a
    # bare path, hence -l.
    cudalib_install_pc(${name} CFLAGS ${definitions}
      LIBS "-L\${libdir}" -l:${name}.o -l:libcudalib_core.a ${system_libraries})
  endif()
endforeach()

get_property(names GLOBAL PROPERTY CUDALIB_LIBRARY_TARGETS)
list(REMOVE_ITEM names core cuda_hooks drop_in no_tracer any_major)
foreach(name IN LISTS names)
  get_property(links TARGET cudalib_${name} PROPERTY INTERFACE_LINK_LIBRARIES)
  get_property(type TARGET cudalib_${name} PROPERTY TYPE)
  set(libs "")
  if(links MATCHES cudalib::cuda_hooks)
    set(libs -lcudalib_cuda_hooks)
  endif()
  if(type STREQUAL STATIC_LIBRARY)
    list(APPEND libs "-L\${libdir}" -lcudalib_${name})
  endif()
  list(FILTER links INCLUDE REGEX "^cudalib::")
  list(TRANSFORM links REPLACE "^cudalib::" "")
  list(REMOVE_DUPLICATES links)
  cudalib_install_pc(${name} LIBS ${libs} REQUIRES ${links})
endforeach()
