// The three modes of CUDALIB_TRACE, and CUDALIB_METRICS.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <optional>
#include <string>

#include <cudalib/detail/symbol.hpp>

#include "base/files.hpp"
#include "base/fork.hpp"
#include "base/inlining.hpp"
#include "base/os.hpp"
#include "trace/cupti/records.hpp"
#include "trace/function.hpp"
#include "trace/hooks.hpp"
#include "trace/kernel_timer.hpp"
#include "trace/text.hpp"
#include "trace/totals.hpp"
#include "trace/trace_file.hpp"

namespace cudalib::trace {
namespace {

using detail::per_process;

void print(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

/// Where the counters can't be had, the trace goes on without them.
Source listen_for_ever(Listener listener, Options options) {
  listener.prompt = detail::is_forked_copy();
  try {
    return start_listening(nullptr, listener, options);
  } catch (const std::exception& error) {
    print(std::string("cudalib: CUDALIB_METRICS: ") + error.what() + "\n");
    options.metrics.clear();
    return start_listening(nullptr, listener, options);
  }
}

void start_log() {
  const auto log = [](const Call& call) {
    print("[cudalib " + std::to_string(call.thread) + "] " + to_string(call) + "\n");
  };
  listen_for_ever({{log}}, {});
}

struct ProcessSummary {
  TickRate rate;
  Summary summary;
};
Source source_of_summary = Source::none;

void print_summary() {
  const std::uint64_t untimed =
      source_of_summary == Source::cupti ? cupti::untimed_launches() : untimed_launches();
  const auto lock = hold_listeners();
  const auto& [rate, summary] = per_process<ProcessSummary>();
  const double tick = rate.nanoseconds_per_tick();
  Totals calls;
  for (Function* function = Function::first(); function; function = function->next()) {
    calls.add(function->name(), function->tally().total(tick));
  }
  if (calls.hottest_first().empty()) return;
  std::string text = "cudalib: summary of process " + std::to_string(detail::process_id()) + "\n" +
                     summary.text(calls);
  if (untimed != 0) {
    text += "launches without a GPU time (captured, faulted or unfinished): " +
            std::to_string(untimed) + "\n";
  }
  print(text);
}

void start_summary(const Options& options) {
  per_process<ProcessSummary>();
  detail::on_fork(nullptr, [] {
    for (Function* function = Function::first(); function; function = function->next()) {
      function->tally().clear();
    }
    guarded(per_process<ProcessSummary>);
  });
  std::atexit([] { guarded(print_summary); });
  const auto add = [](const auto& work) { per_process<ProcessSummary>().summary.add(work); };
  source_of_summary = listen_for_ever({{{}, add, add, add}, true}, options);
}

void start_file(const std::string& path, const Options& options) {
  auto& own = per_process<std::optional<TraceFile>>();
  if (!own.emplace(path).writable()) return;
  // A forked child often ends without running exit handlers.
  if (detail::is_forked_copy()) own->stop_buffering();
  const auto add = [path](const auto& record) {
    auto& file = per_process<std::optional<TraceFile>>();
    if (!file) file.emplace(path).stop_buffering();  // each child gets a file of its own
    file->add(record);
  };
  std::atexit([] {
    guarded([] {
      const auto lock = hold_listeners();
      if (auto& file = per_process<std::optional<TraceFile>>()) file->stop_buffering();
    });
  });
  listen_for_ever({{add, add, add, add, add}}, options);
}

Options options_of_environment() {
  std::string names = detail::environment("CUDALIB_METRICS").value_or("");
  for (const char space : {' ', '\t', '\r', '\n'})
    std::replace(names.begin(), names.end(), space, ',');
  return {detail::items_of(names, ',')};
}

bool names_json_file(const std::string& text) {
  const std::size_t dot = text.rfind('.');
  return dot != std::string::npos && (text.substr(dot) == ".json" || text.substr(dot) == ".JSON");
}

void start(const std::string& mode) {
  const Options options = options_of_environment();
  const bool counts = !options.metrics.empty();
  if (mode == "calls") {
    if (counts) print("cudalib: CUDALIB_METRICS has no effect with CUDALIB_TRACE=calls\n");
    start_log();
  } else if (mode == "summary" || (mode.empty() && counts)) {
    start_summary(options);
  } else if (names_json_file(mode)) {
    start_file(mode, options);
  } else if (!mode.empty()) {
    print("cudalib: CUDALIB_TRACE is " + quote(mode) +
          ", but must be calls, summary or a file name ending in .json; running on without a "
          "trace\n");
  }
}

}  // namespace
}  // namespace cudalib::trace

CUDALIB_REPLACEABLE void cudalib::detail::plug_in_interceptor() noexcept {
  trace::guarded([] { trace::start(environment("CUDALIB_TRACE").value_or("")); });
}
