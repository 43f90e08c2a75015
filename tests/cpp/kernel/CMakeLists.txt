cudalib_add_test(kernel_test SOURCES kernel_test.cpp LIBRARIES cudalib::compute)
