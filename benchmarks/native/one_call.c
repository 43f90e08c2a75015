/* The smallest program that uses cudalib. Its size is what is measured. */
#include <cudalib/cusparse.h>

int main(void) {
  cusparseHandle_t handle = NULL;
  return (int)cusparseCreate(&handle);
}
