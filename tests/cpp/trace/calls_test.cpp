#include <cudalib/trace.hpp>

#include <atomic>
#include <cstring>
#include <stdexcept>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cudalib/cuda.h>
#include <cudalib/cudalib.hpp>

#include "trace/text.hpp"
#include "trace/value.hpp"

namespace {

using namespace cudalib::trace;
using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::StartsWith;

TEST(TraceCalls, RecordsArgumentsStatusAndTime) {
  EXPECT_THAT(cudalib::get_lib("cuda").path(), HasSubstr("stand_in"));
  int value = 0;
  const auto before = Clock::now();
  Recorder recorder;
  ASSERT_EQ(cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, -1), CUDA_SUCCESS);
  EXPECT_EQ(value, CU_DEVICE_ATTRIBUTE_WARP_SIZE);

  const Call call = recorder.calls().at(0);
  EXPECT_EQ(call.library, "cuda");
  EXPECT_EQ(std::get<Address>(call.arguments.at(0).value).value,
            reinterpret_cast<std::uintptr_t>(&value));
  EXPECT_THAT(to_string(call), StartsWith("cuDeviceGetAttribute(pi=0x"));
  EXPECT_THAT(to_string(call),
              HasSubstr(", attrib=CU_DEVICE_ATTRIBUTE_WARP_SIZE, dev=-1) = CUDA_SUCCESS <"));
  EXPECT_GE(call.start, before);
  EXPECT_LE(call.start + call.duration, Clock::now());
}

TEST(TraceCalls, AnErrorIsAFailureAndNotReadyIsNot) {
  Recorder recorder;
  EXPECT_EQ(cuInit(7), CUDA_ERROR_INVALID_VALUE);
  reinterpret_cast<int (*)()>(cudalib::get_lib("cuda").symbol("stand_in_hold_kernels"))();
  EXPECT_EQ(cuStreamQuery(nullptr), CUDA_ERROR_NOT_READY);
  cuCtxSynchronize();

  const auto calls = recorder.calls();
  EXPECT_TRUE(calls.at(0).failed);
  EXPECT_EQ(calls.at(0).status, CUDA_ERROR_INVALID_VALUE);
  EXPECT_FALSE(calls.at(1).failed);
  EXPECT_EQ(calls.at(1).status, CUDA_ERROR_NOT_READY);
}

TEST(TraceCalls, AHookSeesOnlyItsOwnLifetimeAndNotItsOwnCalls) {
  std::vector<std::string_view> outer;
  std::vector<std::string_view> inner;
  int version = 0;
  cuInit(0);
  {
    const Hook first([&](const Call& call) { outer.push_back(call.function); });
    {
      const Hook second([&](const Call& call) {
        inner.push_back(call.function);
        cuDriverGetVersion(&version);
      });
      cuInit(0);
    }
    cuCtxSynchronize();
  }
  cuInit(0);
  EXPECT_THAT(outer, testing::ElementsAre("cuInit", "cuCtxSynchronize"));
  EXPECT_THAT(inner, testing::ElementsAre("cuInit"));
  EXPECT_EQ(version, 13000);
}

TEST(TraceCalls, AHooksExceptionHarmsNobody) {
  const Hook thrower([](const Call&) { throw std::runtime_error("out of ink"); });
  Recorder recorder;
  testing::internal::CaptureStderr();
  EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
  EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
  EXPECT_EQ(testing::internal::GetCapturedStderr(),
            "cudalib: a trace record was lost to an exception: out of ink\n");
  EXPECT_EQ(recorder.calls().size(), 2U);
}

TEST(TraceCalls, TotalsCoverWhatTheLimitDrops) {
  Recorder recorder(3);
  for (unsigned i = 0; i < 10; ++i) cuInit(i % 2);
  EXPECT_EQ(recorder.calls().size(), 3U);
  EXPECT_EQ(recorder.dropped(), 7U);
  const Total total = recorder.call_totals().at(0);
  EXPECT_EQ(total.name, "cuInit");
  EXPECT_EQ(total.count, 10U);
  EXPECT_EQ(total.failures, 5U);
}

TEST(TraceCalls, ALongRecordKeepsEachCallsArguments) {
  Recorder recorder;
  int value = 0;
  for (int i = 0; i < 2500; ++i) {
    i % 3 == 0 ? cuInit(i) : cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, i);
  }
  const std::vector<Call> calls = recorder.calls();
  ASSERT_EQ(calls.size(), 2500U);
  for (std::size_t i = 0; i < calls.size(); ++i) {
    ASSERT_THAT(to_string(calls[i]), HasSubstr("=" + std::to_string(i) + ") = "));
  }
}

TEST(TraceCalls, HooksComeAndGoWhileThreadsCall) {
  constexpr int calls_per_thread = 5000;
  Recorder whole(0);
  std::atomic<int> running{4};
  std::vector<std::thread> threads(running);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (int i = 0; i < calls_per_thread; ++i) EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
      --running;
    });
  }
  while (running > 0) Recorder(10).summary();
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(whole.call_totals().at(0).count, threads.size() * calls_per_thread);
}

template <class T>
std::string shown(const char* type, T value) {
  static const char* const rows[] = {"Mood calm=0 low=-2 high=4294967295", "MoodSwing wild=1"};
  cudalib::detail::Word word = ~std::uint64_t{0};  // only the low bytes count
  std::memcpy(&word, static_cast<const void*>(&value), sizeof value);
  return to_string(ValueType(type, rows).read(word));
}

TEST(TraceText, ShowsEveryType) {
  EXPECT_EQ(shown<std::int8_t>("i8", -5), "-5");
  EXPECT_EQ(shown<std::uint16_t>("u16", 65535), "65535");
  EXPECT_EQ(shown<std::uint64_t>("u64", 18446744073709551615U), "18446744073709551615");
  EXPECT_EQ(shown("long", -7L), "-7");
  EXPECT_EQ(shown("bool", false), "false");
  EXPECT_EQ(shown("char", 'n'), "\"n\"");
  EXPECT_EQ(shown("f32", 0.1F), "0.1");
  EXPECT_EQ(shown("f64", -1e300), "-1e+300");
  EXPECT_EQ(shown<std::uint64_t>("stream", 0x7f1200001000), "0x7f1200001000");
  EXPECT_EQ(shown<const char*>("str", nullptr), "0x0");
  EXPECT_EQ(shown("str", "a\"b\\\n\x01"), R"("a\"b\\\n\u0001")");
  EXPECT_EQ(shown("Mood", -2), "low");
  EXPECT_EQ(shown("Mood", 0xFFFFFFFFU), "high");
  EXPECT_EQ(shown("Mood", 1), "1");
  EXPECT_EQ(shown("struct", 1), "{...}");
}

TEST(TraceText, TextIsShortAndValid) {
  EXPECT_EQ(clean_text("caf\xC3\xA9 \xF0\x9F\x98\x80"), "caf\xC3\xA9 \xF0\x9F\x98\x80");
  EXPECT_EQ(clean_text("caf\xE9"), "caf\xEF\xBF\xBD");
  EXPECT_EQ(clean_text("\xED\xA0\x80").size(), 9U);
  EXPECT_EQ(clean_text(std::string(5000, 'x').c_str()), std::string(200, 'x') + "...");
}

TEST(TraceText, DurationsHaveUnits) {
  EXPECT_EQ(duration_text(999ns), "999 ns");
  EXPECT_EQ(duration_text(1005ns), "1.01 us");
  EXPECT_EQ(duration_text(12'344us), "12.34 ms");
  EXPECT_EQ(duration_text(90s), "90.00 s");
  EXPECT_EQ(fixed(7, 3), "0.007");
}

}  // namespace
