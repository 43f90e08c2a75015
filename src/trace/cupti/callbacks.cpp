#include "trace/cupti/callbacks.hpp"

#include <cstring>
#include <map>
#include <vector>

#include "trace/cupti/buffers.hpp"
#include "trace/cupti/counters.hpp"
#include "trace/cupti/origins.hpp"
#include "trace/cupti/records.hpp"
#include "trace/facts.hpp"
#include "trace/launch.hpp"
#include "trace/listeners.hpp"
#include "trace/ranges.hpp"
#include "trace/value.hpp"

namespace cudalib::trace::cupti {
namespace {

using detail::Word;

struct DriverFunction {
  std::string_view name;
  GpuRole role;
};

/// By CUPTI's number for each. Those that queue nothing have no name.
const std::vector<DriverFunction>& driver_functions() {
  static const auto& functions = *[] {
    std::map<std::string_view, std::string_view> roles;
    for (std::string_view row : facts("driver")) {
      const std::string_view name = take_word(row);
      roles[name] = row;
    }
    const auto name_of = CUDALIB_CUPTI(cuptiGetCallbackName);
    auto* const all = new std::vector<DriverFunction>(CUPTI_DRIVER_TRACE_CBID_SIZE);
    for (CUpti_CallbackId id = 1; id < all->size(); ++id) {
      const char* name = nullptr;
      if (name_of(CUPTI_CB_DOMAIN_DRIVER_API, id, &name) != CUPTI_SUCCESS || !name) continue;
      const auto known = roles.find(name);
      if (known != roles.end()) (*all)[id] = {known->first, read_gpu_role(known->second)};
    }
    return all;
  }();
  return functions;
}

bool is_in_recorded_call() { return current_call != nullptr && current_call->call != 0; }

void enter(const DriverFunction& function, const CUpti_CallbackData& data) {
  throttle_launches();
  Origin origin;
  origin.thread = this_thread();
  origin.stream = launch_stream(function.role, static_cast<const Word*>(data.functionParams));
  origin.is_graph = function.role.kind == GpuRole::Kind::launches_graph;
  origin.is_hidden = listening;
  origin.cause = is_in_recorded_call() ? *current_call : Cause{0, function.name, {}};
  if (!listening) begin_measurement(function.role, data, origin.stream);
  origin.cause.start = Clock::now();
  remember_origin(data.correlationId, origin);
}

void leave(const DriverFunction& function, const CUpti_CallbackData& data) {
  const bool succeeded = *static_cast<const CUresult*>(data.functionReturnValue) == CUDA_SUCCESS;
  if (succeeded && function.role.launches() && !listening) count_launch();
  if (!end_measurement(function.role, data.correlationId, succeeded) && !is_in_recorded_call()) {
    finish_origin(data.correlationId, nullptr);
  }
}

void follow_nvtx(const CUpti_NvtxData& data) {
  const RangeFunction* const function = find_range_function(data.functionName);
  // The interceptor follows the calls that pass through cudalib.
  const bool is_own = current_call != nullptr && current_call->function == data.functionName;
  if (function == nullptr || is_own || listening || !demand.ranges) return;
  Word result = 0;
  if (gives_id(*function) && data.functionReturnValue != nullptr) {
    std::memcpy(&result, data.functionReturnValue, sizeof result);
  }
  follow_range_call(*function, static_cast<const Word*>(data.functionParams), result);
}

}  // namespace

void enable_callbacks(CUpti_SubscriberHandle subscriber) {
  const auto enable = CUDALIB_CUPTI(cuptiEnableCallback);
  for (CUpti_CallbackId id = 0; id < driver_functions().size(); ++id) {
    if (driver_functions()[id].name.empty()) continue;
    require(enable(1, subscriber, CUPTI_CB_DOMAIN_DRIVER_API, id), "cuptiEnableCallback");
  }
  enable(1, subscriber, CUPTI_CB_DOMAIN_RESOURCE, CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING);
  CUDALIB_CUPTI_CHECKED(cuptiEnableDomain, 1, subscriber, CUPTI_CB_DOMAIN_NVTX);
}

void follow_callback(CUpti_CallbackDomain domain, CUpti_CallbackId id, const void* data) {
  if (domain == CUPTI_CB_DOMAIN_DRIVER_API) {
    const auto& call = *static_cast<const CUpti_CallbackData*>(data);
    (call.callbackSite == CUPTI_API_ENTER ? enter : leave)(driver_functions().at(id), call);
  } else if (domain == CUPTI_CB_DOMAIN_NVTX) {
    follow_nvtx(*static_cast<const CUpti_NvtxData*>(data));
  } else if (domain == CUPTI_CB_DOMAIN_RESOURCE) {
    close_counters(static_cast<const CUpti_ResourceData*>(data)->context);
  }
}

}  // namespace cudalib::trace::cupti
