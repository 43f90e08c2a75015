// What becomes of the GPU's work once CUPTI has told of it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cudalib/trace.hpp>

#include "trace/chrome.hpp"
#include "trace/cupti/api.hpp"
#include "trace/cupti/metrics.hpp"
#include "trace/totals.hpp"

namespace {

using namespace cudalib::trace;
using namespace std::chrono_literals;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

Kernel kernel_at(std::chrono::microseconds start, std::chrono::microseconds duration) {
  return {"k", 0, 0, 7, Clock::time_point(start), duration};
}

Kernel with_shares(const char* name, double memory, double arithmetic) {
  const std::vector<std::string> names = cupti::expand_metrics({"default"});
  Kernel kernel = kernel_at(1us, 1us);
  kernel.name = name;
  kernel.metrics = {{names.at(0), memory}, {names.at(1), arithmetic}};
  return kernel;
}

std::string file_of(const std::vector<Kernel>& kernels) {
  ChromeFormat format;
  std::string text;
  for (const Kernel& kernel : kernels) format.append(text, kernel);
  return text;
}

TEST(TraceSummary, CopiesHaveTheirBandwidth) {
  Summary summary;
  Copy copy;
  copy.kind = "HtoD";
  copy.bytes = 25'000'000;
  copy.duration = 500us;
  summary.add(copy);
  summary.add(copy);
  EXPECT_THAT(summary.text({}),
              ContainsRegex(" 2 +1.00 ms +500.00 us +50.0 MB +50.0 GB/s +HtoD\n"));
}

TEST(TraceSummary, EachKernelIsToldItsBound) {
  Summary summary;
  for (const Kernel& kernel : {with_shares("copy", 80, 10), with_shares("copy", 90, 20),
                               with_shares("gemm", 61, 88), with_shares("tiny", 5, 1)}) {
    summary.add(kernel);
  }
  EXPECT_THAT(summary.text({}), ContainsRegex("85.0% +15.0% +memory +copy\n"
                                              " +61.0% +88.0% +arithmetic +gemm\n"
                                              " +5.0% +1.0% +latency +tiny\n"));
}

TEST(TraceFormat, OnlyKernelsThatOverlapGetASecondLane) {
  EXPECT_THAT(file_of({kernel_at(20us, 5us), kernel_at(10us, 10us), kernel_at(25us, 1us)}),
              Not(HasSubstr("(2)")));
  EXPECT_THAT(file_of({kernel_at(10us, 10us), kernel_at(19us, 5us)}),
              HasSubstr("GPU 0, default stream (2)"));
}

TEST(TraceFormat, AnArrowFromACallWithNoRecordStartsAtASliceOfItsOwn) {
  Kernel kernel = kernel_at(10us, 1us);
  kernel.cause = {0, "cuLaunchKernel", Clock::time_point(5us), 2us};
  const std::string slice = R"("ph":"X","name":"cuLaunchKernel","cat":"cause")";
  EXPECT_THAT(file_of({kernel}), HasSubstr(slice));
  EXPECT_THAT(file_of({kernel}), ContainsRegex(R"("ph":"s"[^}]*"tid":7,"ts":5.000,"id":1)"));
  EXPECT_THAT(file_of({kernel}), ContainsRegex(R"("ph":"f"[^}]*"ts":10.000,"bp":"e","id":1)"));
  kernel.cause.call = 1;
  EXPECT_THAT(file_of({kernel}), Not(HasSubstr(slice)));
}

TEST(TraceCounters, AMachineThatDeniesThemIsToldHowToAllowThem) {
  EXPECT_THAT(
      [] { cupti::require(CUPTI_ERROR_INSUFFICIENT_PRIVILEGES, "cuptiProfilerInitialize"); },
      ThrowsMessage<cudalib::Error>(HasSubstr("NVreg_RestrictProfilingToAdminUsers=0")));
}

TEST(TraceCounters, AnUnknownMetricSuggestsTheNearest) {
  if (SANITIZED) GTEST_SKIP() << "CUPTI opens its parts in a way that sanitizers refuse";
  if (!cudalib::available("cupti")) GTEST_SKIP() << "CUPTI is not installed";
  const cupti::Chip chip("GH100", {});
  for (const std::string& name : cupti::expand_metrics({"default"})) chip.require_metric(name);
  for (const char* wrong : {"dram_bytes.sum", "dram__bytes", "dram__bytes.summ"}) {
    EXPECT_THAT([&] { chip.require_metric(wrong); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("nearest is dram__bytes.sum;")));
  }
}

}  // namespace
