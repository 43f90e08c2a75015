if(NOT TARGET compute_emulator)
  return()
endif()

cudalib_add_test(fft_parts_test SOURCES parts_test.cpp LIBRARIES cudalib::compute)
target_compile_definitions(fft_parts_test PRIVATE EMULATOR="$<TARGET_FILE:compute_emulator>")
add_dependencies(fft_parts_test compute_emulator)
