file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/start\\.cpp$")
cudalib_add_to_core(tracer ${sources})
# It fills dispatch's slot from an object of its own, which the linker can leave out.
target_sources(cudalib_core PRIVATE start.cpp)
