// Written by cudalib-gen. Do not edit.
// Tells a status's library by an enumerator of its type, so that no CUDA header is needed.
#pragma once

namespace cudalib::detail {

template <class Status>
constexpr const char* status_library(Status, decltype(Status::COMMONDX_SUCCESS)* = nullptr, char (*)[1] = nullptr) {
  return "mathdx";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUBLAS_STATUS_SUCCESS)* = nullptr, char (*)[2] = nullptr) {
  return "cublas";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUDA_SUCCESS)* = nullptr, char (*)[3] = nullptr) {
  return "cuda";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::cudaSuccess)* = nullptr, char (*)[4] = nullptr) {
  return "cudart";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUDNN_STATUS_SUCCESS)* = nullptr, char (*)[5] = nullptr) {
  return "cudnn";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUDSS_STATUS_SUCCESS)* = nullptr, char (*)[6] = nullptr) {
  return "cudss";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUFFT_SUCCESS)* = nullptr, char (*)[7] = nullptr) {
  return "cufft";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUPTI_SUCCESS)* = nullptr, char (*)[8] = nullptr) {
  return "cupti";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CURAND_STATUS_SUCCESS)* = nullptr, char (*)[9] = nullptr) {
  return "curand";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUSOLVER_STATUS_SUCCESS)* = nullptr, char (*)[10] = nullptr) {
  return "cusolver";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUSPARSE_STATUS_SUCCESS)* = nullptr, char (*)[11] = nullptr) {
  return "cusparse";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUSTATEVEC_STATUS_SUCCESS)* = nullptr, char (*)[12] = nullptr) {
  return "custatevec";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUTENSOR_STATUS_SUCCESS)* = nullptr, char (*)[13] = nullptr) {
  return "cutensor";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUTENSORNET_STATUS_SUCCESS)* = nullptr, char (*)[14] = nullptr) {
  return "cutensornet";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::err)* = nullptr, char (*)[15] = nullptr) {
  return "cufile";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::ncclSuccess)* = nullptr, char (*)[16] = nullptr) {
  return "nccl";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NPP_NO_ERROR)* = nullptr, char (*)[17] = nullptr) {
  return "npp";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::nvcompSuccess)* = nullptr, char (*)[18] = nullptr) {
  return "nvcomp";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVFATBIN_SUCCESS)* = nullptr, char (*)[19] = nullptr) {
  return "nvfatbin";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVJITLINK_SUCCESS)* = nullptr, char (*)[20] = nullptr) {
  return "nvJitLink";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVJPEG2K_STATUS_SUCCESS)* = nullptr, char (*)[21] = nullptr) {
  return "nvjpeg2k";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVJPEG_STATUS_SUCCESS)* = nullptr, char (*)[22] = nullptr) {
  return "nvjpeg";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVML_SUCCESS)* = nullptr, char (*)[23] = nullptr) {
  return "nvml";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVRTC_SUCCESS)* = nullptr, char (*)[24] = nullptr) {
  return "nvrtc";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVTIFF_STATUS_SUCCESS)* = nullptr, char (*)[25] = nullptr) {
  return "nvtiff";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVVM_SUCCESS)* = nullptr, char (*)[26] = nullptr) {
  return "nvvm";
}

}  // namespace cudalib::detail
