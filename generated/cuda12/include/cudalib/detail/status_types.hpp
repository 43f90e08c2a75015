// Written by cudalib-gen. Do not edit.
// Tells a status's library by an enumerator of its type, so that no CUDA header is needed.
#pragma once

namespace cudalib::detail {

template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUBLAS_STATUS_SUCCESS)* = nullptr, char (*)[1] = nullptr) {
  return "cublas";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUDA_SUCCESS)* = nullptr, char (*)[2] = nullptr) {
  return "cuda";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::cudaSuccess)* = nullptr, char (*)[3] = nullptr) {
  return "cudart";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUDNN_STATUS_SUCCESS)* = nullptr, char (*)[4] = nullptr) {
  return "cudnn";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUFFT_SUCCESS)* = nullptr, char (*)[5] = nullptr) {
  return "cufft";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CURAND_STATUS_SUCCESS)* = nullptr, char (*)[6] = nullptr) {
  return "curand";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUSOLVER_STATUS_SUCCESS)* = nullptr, char (*)[7] = nullptr) {
  return "cusolver";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::CUSPARSE_STATUS_SUCCESS)* = nullptr, char (*)[8] = nullptr) {
  return "cusparse";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::ncclSuccess)* = nullptr, char (*)[9] = nullptr) {
  return "nccl";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVJITLINK_SUCCESS)* = nullptr, char (*)[10] = nullptr) {
  return "nvJitLink";
}
template <class Status>
constexpr const char* status_library(Status, decltype(Status::NVRTC_SUCCESS)* = nullptr, char (*)[11] = nullptr) {
  return "nvrtc";
}

}  // namespace cudalib::detail
