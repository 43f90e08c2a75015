// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cupti.h>
#include <cudalib/cupti_result.h>
#include <cudalib/cupti_version.h>
#include <cudalib/cupti_activity.h>
#include <cudalib/cupti_callbacks.h>
#include <cudalib/cupti_events.h>
#include <cudalib/cupti_metrics.h>
#include <cudalib/cupti_target.h>
#include <cudalib/cupti_profiler_target.h>
#include <cudalib/cupti_profiler_host.h>
#include <cudalib/cupti_range_profiler.h>
#include <cudalib/cupti_pmsampling.h>
#include <cudalib/cupti_pcsampling.h>
#include <cudalib/cupti_sass_metrics.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cupti {
#include "../../../common/include/cudalib/cupti.hpp.inc"
template <int... L_> void finalize() { detail::checked(cuptiFinalize(L_...), "cupti", "cuptiFinalize"); }
}
