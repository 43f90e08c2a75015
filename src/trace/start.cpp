// The three modes of CUDALIB_TRACE.
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>

#include <cudalib/detail/symbol.hpp>

#include "base/fork.hpp"
#include "base/inlining.hpp"
#include "base/os.hpp"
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

void start_log() {
  listen_for_ever({[](const Call& call) {
                     print("[cudalib " + std::to_string(call.thread) + "] " + to_string(call) +
                           "\n");
                   },
                   {}});
}

struct Summary {
  TickRate rate;
  Totals kernels;
};

void print_summary() {
  const std::uint64_t untimed = untimed_launches();
  const auto lock = hold_listeners();
  const Summary& summary = per_process<Summary>();
  const double tick = summary.rate.nanoseconds_per_tick();
  Totals calls;
  for (Function* function = Function::first(); function; function = function->next()) {
    calls.add(function->name(), function->tally().total(tick));
  }
  if (calls.hottest_first().empty()) return;
  std::string text = "cudalib: summary of process " + std::to_string(detail::process_id()) + "\n" +
                     summary_table(calls, summary.kernels);
  if (untimed != 0) {
    text += "launches without a GPU time (captured, faulted or unfinished): " +
            std::to_string(untimed) + "\n";
  }
  print(text);
}

void start_summary() {
  per_process<Summary>();
  detail::on_fork(nullptr, [] {
    for (Function* function = Function::first(); function; function = function->next()) {
      function->tally().clear();
    }
    guarded(per_process<Summary>);
  });
  std::atexit([] { guarded(print_summary); });
  listen_for_ever(
      {{}, [](const Kernel& kernel) { per_process<Summary>().kernels.add(kernel); }, true});
}

void start_file(const std::string& path) {
  auto& own = per_process<std::optional<TraceFile>>();
  if (!own.emplace(path).writable()) return;
  const auto add = [path](const auto& record) {
    auto& file = per_process<std::optional<TraceFile>>();
    // A forked child gets a file of its own, and often ends without running exit handlers.
    if (!file) file.emplace(path).stop_buffering();
    file->add(record);
  };
  std::atexit([] {
    guarded([] {
      const auto lock = hold_listeners();
      if (auto& file = per_process<std::optional<TraceFile>>()) file->stop_buffering();
    });
  });
  listen_for_ever({add, add});
}

bool names_json_file(const std::string& text) {
  const std::size_t dot = text.rfind('.');
  return dot != std::string::npos && (text.substr(dot) == ".json" || text.substr(dot) == ".JSON");
}

void start(const std::string& mode) {
  if (mode == "calls") {
    start_log();
  } else if (mode == "summary") {
    start_summary();
  } else if (names_json_file(mode)) {
    start_file(mode);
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
