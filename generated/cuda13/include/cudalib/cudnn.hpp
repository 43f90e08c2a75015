// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cudnn.h>
#include <cudalib/cudnn_graph.h>
#include <cudalib/cudnn_ops.h>
#include <cudalib/cudnn_adv.h>
#include <cudalib/cudnn_cnn.h>
#include <cudalib/cudnn_subquadratic_ops.h>
#include <cudalib/cudnn_gnn_ops.h>
#include <cudalib/detail/scalars.hpp>

namespace cudalib::detail {
  template <class Code> const char* cudnn_element_cudnn_scaling(Code code) { switch (static_cast<long long>(code)) { case 1: return "f64"; default: return "f32"; } }
  template <class Handle> int cudnn_type_cudnnTensorStruct(Handle handle) { return answer_of([&](AnyType out, AnyType scratch) { return cudnnGetTensorNdDescriptor(handle, AnyType(1), out, scratch, scratch, scratch); }); }
  template <class Handle> int cudnn_type_cudnnFilterStruct(Handle handle) { return answer_of([&](AnyType out, AnyType scratch) { return cudnnGetFilterNdDescriptor(handle, AnyType(1), out, scratch, scratch, scratch); }); }
}

namespace cudalib::cudnn {
#include "../../../common/include/cudalib/cudnn.hpp.inc"
}
