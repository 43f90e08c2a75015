/* A shape that no shipped function has, so that Python calls it through libffi. */
#ifdef __cplusplus
extern "C"
#endif
    int unshipped(void* handle, int a, int b, int m, int n, int k, float alpha, const void* x,
                  int ldx, const void* y, int ldy, double beta, void* z, int ldz);
