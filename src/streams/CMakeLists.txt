file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(cudalib_compute PRIVATE ${sources})
