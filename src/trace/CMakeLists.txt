file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(cudalib_core PRIVATE ${sources})
# It fills dispatch's slot from an object of its own, which the linker can leave out.
set_source_files_properties(start.cpp TARGET_DIRECTORY cudalib_core
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
