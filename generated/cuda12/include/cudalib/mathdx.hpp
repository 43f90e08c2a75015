// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/libmathdx.h>
#include <cudalib/libcommondx.h>
#include <cudalib/libcublasdx.h>
#include <cudalib/libcufftdx.h>
#include <cudalib/libcuranddx.h>
#include <cudalib/libcusolverdx.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::mathdx {
#include "../../../common/include/cudalib/mathdx.hpp.inc"
#define CUDALIB_dff69ab0(N_, C_) CUDALIB_PASS(N_, C_, "mathdx", (commondxCode code, commondxOption option, size_t count, const char *const *values), code,option,count,const_cast<const char **>(values))
CUDALIB_dff69ab0(commondx_set_code_option_strs,commondxSetCodeOptionStrs)
CUDALIB_dff69ab0(cublasdx_set_option_strs,cublasdxSetOptionStrs)
CUDALIB_PASS(curanddx_set_operator_doubles, curanddxSetOperatorDoubles, "mathdx", (curanddxDescriptor handle, curanddxOperatorType op, size_t count, const double *values), handle,op,count,const_cast<double *>(values))
}
