# Written by cudalib-gen. Do not edit.
# Only CUDA 12's headers declare these names, and as macros they keep those from compiling.
set(cudalib_marks_of_earlier_headers
  cuCtxCreate_v2=cuCtxCreate_v2=cudalib_any_major_refuses_the_headers_of_CUDA_12+cuCtxCreate_v2
  cudaThreadExit=cudaThreadExit=cudalib_any_major_refuses_the_headers_of_CUDA_12+cudaThreadExit
)
