#include "trace/cupti/profiler.hpp"

#include <cmath>
#include <utility>

#include "trace/facts.hpp"

namespace cudalib::trace::cupti {
namespace {

std::string chip_of(CUcontext context) {
  std::uint32_t device = 0;
  CUDALIB_CUPTI_CHECKED(cuptiGetDeviceId, context, &device);
  return chip_of_device(static_cast<int>(device));
}

Image available_counters(CUcontext context) {
  auto ask = up_to(&CUpti_Profiler_GetCounterAvailability_Params::pCounterAvailabilityImage);
  ask.ctx = context;
  CUDALIB_CUPTI_CHECKED(cuptiProfilerGetCounterAvailability, &ask);
  Image image(ask.counterAvailabilityImageSize);
  ask.pCounterAvailabilityImage = image.data();
  CUDALIB_CUPTI_CHECKED(cuptiProfilerGetCounterAvailability, &ask);
  return image;
}

template <class Parameters>
Parameters about(CUpti_RangeProfiler_Object* profiler, Parameters parameters) {
  parameters.pRangeProfilerObject = profiler;
  return parameters;
}

}  // namespace

Profiler::Profiler(CUcontext context, std::vector<std::string> metrics)
    : context_(context),
      metrics_(std::move(metrics)),
      chip_{chip_of(context), available_counters(context)} {  // braces, for their order
  for (const std::string& name : metrics_) {
    chip_.require_metric(name);
    names_.push_back(name.c_str());
  }
  names_.push_back(facts("metric duration").at(0).data());
  configuration_ = chip_.configure(names_);
  auto enable = up_to(&CUpti_RangeProfiler_Enable_Params::pRangeProfilerObject);
  enable.ctx = context;
  CUDALIB_CUPTI_CHECKED(cuptiRangeProfilerEnable, &enable);
  profiler_ = enable.pRangeProfilerObject;
}

Profiler::~Profiler() {  // NOLINT(bugprone-exception-escape): CUPTI is open
  auto disable = about(profiler_, up_to(&CUpti_RangeProfiler_Disable_Params::pRangeProfilerObject));
  CUDALIB_CUPTI(cuptiRangeProfilerDisable)(&disable);
}

void Profiler::start() {
  if (counters_.empty()) {
    auto size =
        about(profiler_, up_to(&CUpti_RangeProfiler_GetCounterDataSize_Params::counterDataSize));
    size.pMetricNames = names_.data();
    size.numMetrics = names_.size();
    size.maxNumOfRanges = size.maxNumRangeTreeNodes = 1;
    CUDALIB_CUPTI_CHECKED(cuptiRangeProfilerGetCounterDataSize, &size);
    counters_.resize(size.counterDataSize);
  }
  auto clear = about(profiler_,
                     up_to(&CUpti_RangeProfiler_CounterDataImage_Initialize_Params::pCounterData));
  clear.counterDataSize = counters_.size();
  clear.pCounterData = counters_.data();
  CUDALIB_CUPTI_CHECKED(cuptiRangeProfilerCounterDataImageInitialize, &clear);

  auto set = about(profiler_, up_to(&CUpti_RangeProfiler_SetConfig_Params::targetNestingLevel));
  set.configSize = configuration_.size();
  set.pConfig = configuration_.data();
  set.counterDataImageSize = counters_.size();
  set.pCounterDataImage = counters_.data();
  set.range = CUPTI_AutoRange;
  set.replayMode = CUPTI_KernelReplay;
  set.maxRangesPerPass = set.numNestingLevels = set.minNestingLevel = set.targetNestingLevel = 1;
  CUDALIB_CUPTI_CHECKED(cuptiRangeProfilerSetConfig, &set);
  auto begin = about(profiler_, up_to(&CUpti_RangeProfiler_Start_Params::pRangeProfilerObject));
  CUDALIB_CUPTI_CHECKED(cuptiRangeProfilerStart, &begin);
}

Measurement Profiler::stop() {
  auto end = about(profiler_, up_to(&CUpti_RangeProfiler_Stop_Params::isAllPassSubmitted));
  CUDALIB_CUPTI_CHECKED(cuptiRangeProfilerStop, &end);
  auto decode = about(profiler_, up_to(&CUpti_RangeProfiler_DecodeData_Params::numOfRangeDropped));
  CUDALIB_CUPTI_CHECKED(cuptiRangeProfilerDecodeData, &decode);
  auto held = up_to(&CUpti_RangeProfiler_GetCounterDataInfo_Params::numTotalRanges);
  held.pCounterDataImage = counters_.data();
  held.counterDataImageSize = counters_.size();
  CUDALIB_CUPTI_CHECKED(cuptiRangeProfilerGetCounterDataInfo, &held);
  if (held.numTotalRanges != 1) return {{}, {}, "CUPTI read no counters for it"};

  const std::vector<double> values = chip_.evaluate(counters_, names_);
  Measurement measurement;
  for (const std::string& name : metrics_) {
    measurement.metrics.push_back({name, values[measurement.metrics.size()]});
  }
  measurement.duration = std::chrono::nanoseconds(std::llround(values.back()));
  return measurement;
}

}  // namespace cudalib::trace::cupti
