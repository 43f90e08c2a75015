file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/start\\.cpp$")
# CUPTI's records grow only at their ends, so the newest shipped declarations serve every release.
set(shipped "${PROJECT_SOURCE_DIR}/generated/cuda13")
add_library(cudalib_tracer OBJECT EXCLUDE_FROM_ALL ${sources})
cudalib_set_defaults(cudalib_tracer)
set_target_properties(cudalib_tracer PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(cudalib_tracer PRIVATE .. "${PROJECT_SOURCE_DIR}/include")
target_include_directories(cudalib_tracer SYSTEM PRIVATE "${shipped}" "${shipped}/include")
target_compile_definitions(cudalib_tracer PRIVATE CUDALIB_STANDALONE_HEADERS)
if(NOT MSVC)
  target_compile_options(cudalib_tracer PRIVATE
    $<$<CONFIG:Release>:$<IF:$<BOOL:${CUDALIB_PYTHON}>,-O2,-Os>>)
endif()
# start.cpp fills dispatch's slot from an object of its own, which the linker can leave out.
target_sources(cudalib_core PRIVATE start.cpp $<TARGET_OBJECTS:cudalib_tracer>)
