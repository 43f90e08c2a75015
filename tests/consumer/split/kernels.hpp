#pragma once

/// The __device__ variable that `add` adds, and `add` itself.
const void* addend_symbol();
const void* add_kernel();

void launch_add(int* value, int threads);
int count_in_managed_memory();
