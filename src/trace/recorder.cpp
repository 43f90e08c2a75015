#include <cudalib/trace.hpp>

#include <deque>
#include <optional>

#include "trace/chrome.hpp"
#include "trace/listeners.hpp"
#include "trace/totals.hpp"

namespace cudalib::trace {

template <class Record>
struct Log {
  std::deque<Record> kept;
  std::uint64_t dropped = 0;
  Totals totals;

  std::function<void(const Record&)> listener(std::size_t limit) {
    return [this, limit](const Record& record) {
      totals.add(record);
      if (kept.size() < limit) {
        kept.push_back(record);
      } else {
        ++dropped;
      }
    };
  }

  std::vector<Record> copy() const {
    const auto lock = hold_listeners();
    return {kept.begin(), kept.end()};
  }

  std::vector<Total> hottest_first() const {
    const auto lock = hold_listeners();
    return totals.hottest_first();
  }
};

struct Recorder::State {
  Log<Call> calls;
  Log<Kernel> kernels;
  std::atomic<Hook*> hook{nullptr};  // owned; atomic, so that any thread may stop it
};

Recorder::Recorder(std::size_t limit, bool time_kernels) : state_(std::make_unique<State>()) {
  state_->hook = new Hook(state_->calls.listener(limit),
                          time_kernels ? state_->kernels.listener(limit) : nullptr);
}

Recorder::~Recorder() { stop(); }

void Recorder::stop() { delete state_->hook.exchange(nullptr); }

std::vector<Call> Recorder::calls() const { return state_->calls.copy(); }

std::vector<Kernel> Recorder::kernels() const { return state_->kernels.copy(); }

std::vector<Total> Recorder::call_totals() const { return state_->calls.hottest_first(); }

std::vector<Total> Recorder::kernel_totals() const { return state_->kernels.hottest_first(); }

std::uint64_t Recorder::dropped() const {
  const auto lock = hold_listeners();
  return state_->calls.dropped + state_->kernels.dropped;
}

std::string Recorder::summary() const {
  const auto lock = hold_listeners();
  return summary_table(state_->calls.totals, state_->kernels.totals);
}

std::string Recorder::chrome_trace() const {
  const auto lock = hold_listeners();
  ChromeFormat format;
  std::string text = format.header();
  for (const Call& call : state_->calls.kept) format.append(text, call);
  for (const Kernel& kernel : state_->kernels.kept) format.append(text, kernel);
  return text.append(ChromeFormat::trailer);
}

}  // namespace cudalib::trace
