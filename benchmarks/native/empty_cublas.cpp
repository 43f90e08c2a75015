// cublasSgemm_v2 with no body, under its own name and under one that a program can link to.

#define EMPTY_SGEMM(name)                                                                      \
  int name(void*, int, int, int, int, int, const float*, const float*, int, const float*, int, \
           const float*, float*, int) {                                                        \
    return 0;                                                                                  \
  }

extern "C" {
EMPTY_SGEMM(cublasSgemm_v2)
EMPTY_SGEMM(linked_sgemm)

// The Python call asks for this before every call with a plain number.
int cublasGetPointerMode_v2(void*, int* mode) {
  *mode = 0;
  return 0;
}
}
