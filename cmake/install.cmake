include(CMakePackageConfigHelpers)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/cudalib")

install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")

# What the majors' headers share is stored once, and each header is installed whole.
set(whole "${PROJECT_BINARY_DIR}/whole_headers")
file(REMOVE_RECURSE "${whole}")
file(COPY "${cudalib_generated}/include/" DESTINATION "${whole}" NO_SOURCE_PERMISSIONS)
set(common "${cudalib_generated_root}/common/include")
string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${common}")
file(GLOB_RECURSE shared_parts RELATIVE "${common}" "${pattern}/*.inc")
string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${cudalib_generated}/include")
file(GLOB_RECURSE headers "${pattern}/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
foreach(part IN LISTS shared_parts)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${common}/${part}")
  string(REGEX REPLACE "\\.inc$" "" header "${part}")
  set(own "${cudalib_generated}/include/${header}")
  if(EXISTS "${own}")
    file(READ "${own}" text)
    file(READ "${common}/${part}" shared)
    if(text MATCHES "#include \"[./]+/common/[^\"]+\"")
      string(REPLACE "${CMAKE_MATCH_0}" "${shared}" text "${text}")
    endif()
    file(WRITE "${whole}/${header}" "${text}")
  endif()
endforeach()
install(DIRECTORY "${whole}/" DESTINATION "${cudalib_installed_headers}")
include(cmake/pkg-config.cmake)
install(EXPORT cudalib NAMESPACE cudalib:: FILE cudalib-targets.cmake
  DESTINATION "${package}/cuda${cudalib_major}")
write_basic_package_version_file(cudalib-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/cudalib-config.cmake cmake/cudalib-runtimes.cmake cmake/cudalib-toolkit.cmake
  "${PROJECT_BINARY_DIR}/cudalib-config-version.cmake" DESTINATION "${package}")

# One package holds every major. The others are this same project, configured for them.
if(CUDALIB_ALL_MAJORS)
  include(ExternalProject)
  foreach(major IN LISTS cudalib_majors)
    if(NOT major STREQUAL cudalib_major)
      set(folder "${PROJECT_BINARY_DIR}/cuda${major}")
      set(settings -DCUDALIB_CUDA_MAJOR=${major} -DCUDALIB_ALL_MAJORS=OFF -DBUILD_TESTING=OFF
        -DCUDALIB_IS_FURTHER_MAJOR=ON "-DCMAKE_INSTALL_PREFIX=${CMAKE_INSTALL_PREFIX}")
      foreach(name CMAKE_BUILD_TYPE CMAKE_TOOLCHAIN_FILE CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS
          CMAKE_C_COMPILER CMAKE_CXX_COMPILER_LAUNCHER CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR
          CMAKE_UNITY_BUILD CMAKE_UNITY_BUILD_BATCH_SIZE CUDALIB_GENERATED_DIR CUDALIB_LEAVE_OUT)
        if(${name})
          list(APPEND settings "-D${name}=${${name}}")
        endif()
      endforeach()
      ExternalProject_Add(cudalib_cuda${major} SOURCE_DIR "${PROJECT_SOURCE_DIR}"
        BINARY_DIR "${folder}" CMAKE_ARGS ${settings} BUILD_ALWAYS ON INSTALL_COMMAND "")
      install(SCRIPT "${folder}/cmake_install.cmake")
    endif()
  endforeach()
endif()
