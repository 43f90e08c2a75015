// A few bytes on the device, for the work of one call.
#pragma once

#include <cstddef>

#include <cudalib/cuda.h>
#include <cudalib/compute/context.hpp>

namespace cudalib::streams {

/// Work that is queued on the stream during its life may read it. Nothing waits on the host, and a
/// graph that captures it reads `source` again at each launch.
class Upload {
 public:
  Upload(const void* source, std::size_t bytes, CUstream stream);
  Upload(const Upload&) = delete;
  Upload& operator=(const Upload&) = delete;
  ~Upload() { cuMemFreeAsync(address_, stream_); }

  CUdeviceptr address() const noexcept { return address_; }

 private:
  compute::ContextScope scope_;
  CUstream stream_;
  CUdeviceptr address_ = 0;
};

}  // namespace cudalib::streams
