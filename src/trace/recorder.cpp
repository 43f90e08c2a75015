#include <cudalib/trace.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <type_traits>

#include "trace/call_log.hpp"
#include "trace/chrome.hpp"
#include "trace/cupti/session.hpp"
#include "trace/hooks.hpp"
#include "trace/totals.hpp"

namespace cudalib::trace {

struct Recorder::State {
  State(std::size_t limit, bool watches_gpu, const Options& options) : limit(limit) {
    Listener listener;
    listener.on_raw_call = [this](const RawCall& call) {
      dropped += calls.add(call, this->limit) ? 0 : 1;
    };
    Callbacks& callbacks = listener.callbacks;
    callbacks.on_range = keeper(ranges);
    if (watches_gpu) {
      callbacks.on_kernel = keeper(kernels);
      callbacks.on_graph_kernel = keeper(graph_kernels);
      callbacks.on_copy = keeper(copies);
    }
    source = start_listening(this, std::move(listener), options);
  }

  template <class Record>
  std::function<void(const Record&)> keeper(std::deque<Record>& kept) {
    return [this, &kept](const Record& record) {
      if constexpr (!std::is_same_v<Record, Range>) summary.add(record);
      if (kept.size() < limit) {
        kept.push_back(record);
      } else {
        ++dropped;
      }
    };
  }

  /// Locks the records, with all that has finished among them.
  std::unique_lock<std::mutex> read() const {
    if (recording && source == Source::cupti) cupti::publish_finished_work();
    return hold_listeners();
  }

  template <class Work>
  std::vector<Work> in_order(const std::deque<Work>& kept) const {
    const auto lock = read();
    // Each thread's records come in batches of their own.
    std::multimap<std::pair<Clock::time_point, Clock::time_point>, const Work*> order;
    for (const Work& work : kept) order.emplace(std::pair(work.cause.start, work.start), &work);
    std::vector<Work> sorted;
    sorted.reserve(kept.size());
    for (const auto& entry : order) sorted.push_back(*entry.second);
    return sorted;
  }

  std::vector<Total> hottest_first(const Totals& totals) const {
    const auto lock = read();
    return totals.hottest_first();
  }

  const std::size_t limit;
  Source source = Source::none;
  std::atomic<bool> recording{true};
  CallLog calls;
  std::deque<Kernel> kernels;
  std::deque<Kernel> graph_kernels;
  std::deque<Copy> copies;
  std::deque<Range> ranges;
  std::uint64_t dropped = 0;
  Summary summary;
};

Recorder::Recorder(std::size_t limit, bool time_kernels)
    : state_(std::make_unique<State>(limit, time_kernels, Options{})) {}

Recorder::Recorder(const Options& options, std::size_t limit)
    : state_(std::make_unique<State>(limit, true, options)) {}

Recorder::~Recorder() { stop(); }

void Recorder::stop() {
  if (state_->recording.exchange(false)) stop_listening(state_.get());
}

Source Recorder::source() const { return state_->source; }

std::vector<Call> Recorder::calls() const {
  const auto lock = hold_listeners();
  return state_->calls.calls();
}

std::vector<Kernel> Recorder::kernels() const { return state_->in_order(state_->kernels); }

std::vector<Kernel> Recorder::graph_kernels() const {
  return state_->in_order(state_->graph_kernels);
}

std::vector<Copy> Recorder::copies() const { return state_->in_order(state_->copies); }

std::vector<Range> Recorder::ranges() const {
  const auto lock = hold_listeners();
  return {state_->ranges.begin(), state_->ranges.end()};
}

std::vector<Total> Recorder::call_totals() const {
  const auto lock = hold_listeners();
  return state_->calls.totals().hottest_first();
}

std::vector<Total> Recorder::kernel_totals() const {
  return state_->hottest_first(state_->summary.kernels);
}

std::vector<Total> Recorder::graph_kernel_totals() const {
  return state_->hottest_first(state_->summary.graph_kernels);
}

std::vector<Total> Recorder::copy_totals() const {
  return state_->hottest_first(state_->summary.copies);
}

std::uint64_t Recorder::dropped() const {
  const auto lock = state_->read();
  return state_->dropped;
}

std::string Recorder::summary() const {
  const auto lock = state_->read();
  return state_->summary.text(state_->calls.totals());
}

std::string Recorder::chrome_trace() const {
  const auto lock = state_->read();
  ChromeFormat format;
  std::string text = format.header();
  std::vector<std::uint64_t> kept_calls;
  for (const Call& call : state_->calls.calls()) {
    format.append(text, call);
    kept_calls.push_back(call.id);
  }
  std::sort(kept_calls.begin(), kept_calls.end());
  const auto append_work = [&](const auto& kept) {
    for (auto work : kept) {
      // An arrow needs a call to start from.
      if (!std::binary_search(kept_calls.begin(), kept_calls.end(), work.cause.call)) {
        work.cause.call = 0;
      }
      format.append(text, work);
    }
  };
  append_work(state_->kernels);
  append_work(state_->graph_kernels);
  append_work(state_->copies);
  for (const Range& range : state_->ranges) format.append(text, range);
  return text.append(ChromeFormat::trailer);
}

}  // namespace cudalib::trace
