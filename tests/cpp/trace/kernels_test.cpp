#include <cudalib/trace.hpp>

#include <thread>

#include <gtest/gtest.h>

#include <cudalib/cudalib.hpp>

#include "support.hpp"

extern "C" CUresult cuLaunchKernel_ptsz(CUfunction, unsigned, unsigned, unsigned, unsigned,
                                        unsigned, unsigned, unsigned, CUstream, void**, void**);

namespace {

using namespace cudalib::trace;
using namespace std::chrono_literals;

StandInKernel brief{"f", 0.5};
StandInKernel lengthy{"_Z5scaleIfEvPT_", 2};

// Calls the stand-in behind cudalib's back.
int untraced(const char* function) {
  return reinterpret_cast<int (*)(int)>(cudalib::get_lib("cuda").symbol(function))(0);
}

TEST(TraceKernels, EachLaunchHasItsNameStreamAndTime) {
  Recorder recorder;
  CUlaunchConfig config{};
  config.hStream = stream_at(0x200);
  launch(brief, CU_STREAM_LEGACY);
  launch(lengthy, stream_at(0x100));
  cuLaunchKernelEx(&config, handle_of(brief), nullptr, nullptr);
  cuLaunchKernel_ptsz(handle_of(brief), 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, nullptr);
  cuGraphLaunch(reinterpret_cast<CUgraphExec>(&brief), stream_at(0x300));
  recorder.stop();

  std::vector<std::pair<std::string, std::uint64_t>> seen;
  for (const Kernel& kernel : recorder.kernels()) seen.emplace_back(kernel.name, kernel.stream);
  const decltype(seen) expected{
      {"f", 0}, {"void scale<float>(float*)", 0x100}, {"f", 0x200}, {"f", 2}, {"(graph)", 0x300}};
  EXPECT_EQ(seen, expected);
  EXPECT_EQ(recorder.kernels().at(1).duration, 2ms);
  EXPECT_EQ(recorder.kernels().at(1).device, 3);
  EXPECT_GE(recorder.kernels().at(1).start + 1s, recorder.calls().at(1).start);
  EXPECT_EQ(recorder.kernel_totals().at(1).duration, 1500us);
  EXPECT_EQ(recorder.calls().size(), 5U);
}

TEST(TraceKernels, AFailedLaunchKeepsItsStatusAndHasNoRecord) {
  Recorder recorder;
  EXPECT_EQ(cuLaunchKernelEx(nullptr, nullptr, nullptr, nullptr), CUDA_ERROR_INVALID_HANDLE);
  recorder.stop();
  EXPECT_TRUE(recorder.kernels().empty());
}

TEST(TraceKernels, NoEventIsMadeUnlessKernelsAreWanted) {
  untraced("cuDevicePrimaryCtxReset_v2");
  const int events = untraced("stand_in_count_events");
  Recorder recorder(10, false);
  launch(brief);
  EXPECT_EQ(untraced("stand_in_count_events"), events);
}

TEST(TraceKernels, ACaptureIsLeftAlone) {
  Recorder recorder;
  const CUstream captured = stream_at(0x100);
  launch(brief, captured);
  cuStreamBeginCapture(captured, CU_STREAM_CAPTURE_MODE_GLOBAL);
  launch(lengthy, captured);
  for (int i = 0; i < 200; ++i) launch(brief, stream_at(0x200));
  recorder.stop();
  CUgraph graph = nullptr;
  EXPECT_EQ(cuStreamEndCapture(captured, &graph), CUDA_SUCCESS);
  EXPECT_EQ(recorder.kernel_totals().size(), 1U);
  EXPECT_EQ(recorder.kernels().size(), 201U);
}

TEST(TraceKernels, AResetLosesNothing) {
  Recorder recorder;
  launch(brief);
  cuDevicePrimaryCtxReset(0);
  launch(brief);
  recorder.stop();
  EXPECT_EQ(recorder.kernels().size(), 2U);
}

TEST(TraceKernels, EventsAreNotTouchedAfterSomeoneElsesReset) {
  Recorder recorder;
  launch(brief);
  untraced("cuDevicePrimaryCtxReset_v2");
  launch(lengthy);
  recorder.stop();
  ASSERT_EQ(recorder.kernels().size(), 1U);
  EXPECT_EQ(recorder.kernels()[0].duration, 2ms);
}

TEST(TraceKernels, AnEarlierLaunchIsNotALaterRecordersBusiness) {
  Recorder outer;
  launch(brief);
  Recorder inner;
  inner.stop();
  EXPECT_EQ(outer.kernels().size(), 1U);
  EXPECT_TRUE(inner.kernels().empty());
}

TEST(TraceKernels, EventsAreBoundedWhileTheGpuIsStuck) {
  const int events = untraced("stand_in_count_events");
  Recorder recorder(0);
  untraced("stand_in_hold_kernels");
  for (int i = 0; i < 8300; ++i) ASSERT_EQ(launch(brief), CUDA_SUCCESS);
  EXPECT_TRUE(recorder.kernel_totals().empty());
  cuCtxSynchronize();
  EXPECT_EQ(recorder.kernel_totals().at(0).count, 8192U);
  EXPECT_LE(untraced("stand_in_count_events") - events, 2 * 8192);
}

TEST(TraceKernels, ThreadsLaunchAtOnceAndReuseEvents) {
  const int events = untraced("stand_in_count_events");
  Recorder recorder(0);
  std::vector<std::thread> threads;
  for (std::uintptr_t i = 1; i <= 4; ++i) {
    threads.emplace_back([i] {
      for (int n = 0; n < 2000; ++n) launch(brief, stream_at(i * 0x100));
    });
  }
  for (std::thread& thread : threads) thread.join();
  recorder.stop();
  EXPECT_EQ(recorder.kernel_totals().at(0).count, 8000U);
  EXPECT_LE(untraced("stand_in_count_events") - events, 200);
}

}  // namespace
