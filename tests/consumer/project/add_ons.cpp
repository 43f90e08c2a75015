#include <cstdio>

#include <cudalib/cufile.h>
#include <cudalib/cutensor.h>
#include <cudalib/nppi_morphological_operations.h>
#include <cudalib/nvFatbin.h>
#include <cudalib/nvtx3/nvToolsExt.h>
#include <cudalib/cudalib.hpp>

template <class Status>
void report(const char* call, Status status) {
  try {
    cudalib::check(status);
    std::printf("%s: fine\n", call);
  } catch (const cudalib::Error& error) {
    std::printf("%s: %s of %s\n", call, error.name().c_str(), error.library().c_str());
  }
}

int main() {
  unsigned major = 0;
  unsigned minor = 0;
  report("nvFatbin", nvFatbinVersion(&major, &minor));
  report("a struct", cuFileBufDeregister(nullptr));
  report("a part", nppiDilate3x3_8u_C1R_Ctx(nullptr, 0, nullptr, 0, {}, {}));
  report("a warning", NPP_NO_OPERATION_WARNING);
  nvtxMarkA("nobody listens");
  std::printf("variable: %s\n", CUTENSOR_COMPUTE_DESC_32F == nullptr ? "null" : "set");
  std::printf("visible: %d\n", cudalib::visible_device_count());
}
