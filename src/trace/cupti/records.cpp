#include "trace/cupti/records.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>

#include "base/fork.hpp"
#include "trace/cupti/api.hpp"
#include "trace/cupti/origins.hpp"
#include "trace/listeners.hpp"
#include "trace/text.hpp"
#include "trace/value.hpp"

namespace cudalib::trace::cupti {
namespace {

// More than a stream can queue, so the graph that ended first is over by then.
constexpr std::size_t most_open_graphs = 4096;
constexpr std::size_t most_names = 16384;

struct Reader {
  std::unordered_map<std::string, std::string> names;  // by mangled name
  std::string key;                                     // kept for its room
  Kernel kernel;                                       // likewise
  std::map<std::uint32_t, Kernel> graphs;              // as far as their nodes have come
  std::atomic<std::uint64_t> launched{0};
  std::atomic<std::uint64_t> timed{0};
};

Reader& reader() { return detail::per_process<Reader>(); }

const std::string& name_of(const char* mangled) {
  Reader& state = reader();
  if (state.names.size() >= most_names) state.names.clear();
  state.key = mangled != nullptr ? mangled : "(kernel)";
  const auto [entry, added] = state.names.try_emplace(state.key);
  if (added) entry->second = clean_text(demangle(state.key).c_str(), std::string::npos);
  return entry->second;
}

void publish_timed(const Kernel& kernel) {
  if (!kernel.in_graph && kernel.thread != 0) ++reader().timed;
  publish(kernel, Source::cupti);
}

template <class Work>
void extend_graph(std::uint32_t correlation, const Work& node, const Origin& origin) {
  auto& graphs = reader().graphs;
  const auto [entry, added] = graphs.try_emplace(correlation);
  Kernel& graph = entry->second;
  if (added) {
    graph = {"(graph)", node.device, node.stream, node.thread, node.start, {}, node.cause};
    if (origin.measurement) graph.note = origin.measurement->note;
  }
  const auto end = std::max(graph.start + graph.duration, node.start + node.duration);
  graph.start = std::min(graph.start, node.start);
  graph.duration = end - graph.start;
}

void publish_earliest_graphs() {
  auto& graphs = reader().graphs;
  if (graphs.size() < 2 * most_open_graphs) return;
  std::multimap<Clock::time_point, std::uint32_t> by_end;
  for (const auto& [id, graph] : graphs) by_end.emplace(graph.start + graph.duration, id);
  for (auto next = by_end.begin(); graphs.size() > most_open_graphs; ++next) {
    publish_timed(graphs.extract(next->second).mapped());
  }
}

/// Fills in what kernels and copies share. False for work that is not to be shown.
template <class Work, class Record>
bool describe(Work& work, const Record& record, const Origin& origin) {
  const bool is_replayed = origin.measurement && origin.measurement->duration.count() != 0;
  if (origin.is_hidden || (!is_replayed && (record.start == 0 || record.end < record.start))) {
    return false;
  }
  work.device = static_cast<int>(record.deviceId);
  work.stream = origin.stream;
  work.thread = origin.thread;
  work.start = Clock::time_point(std::chrono::nanoseconds(record.start));
  work.duration = std::chrono::nanoseconds(record.end - record.start);
  work.cause = origin.cause;
  if (is_replayed) {
    work.duration = origin.measurement->duration;
    work.start = std::max(work.cause.start, work.cause.start + work.cause.duration - work.duration);
  }
  if (origin.thread == 0) work.cause.start = work.start;
  work.in_graph = origin.is_graph;
  if (origin.is_graph) extend_graph(record.correlationId, work, origin);
  return true;
}

void publish_kernel(const CUpti_ActivityKernel9& record) {
  const Origin origin = find_origin(record.correlationId);
  Kernel& kernel = reader().kernel;
  if (!describe(kernel, record, origin)) return;
  kernel.name = name_of(record.name);
  const auto sizes = [](unsigned x, unsigned y, unsigned z) { return std::array{x, y, z}; };
  kernel.grid = sizes(record.gridX, record.gridY, record.gridZ);
  kernel.block = sizes(record.blockX, record.blockY, record.blockZ);
  kernel.registers = record.registersPerThread;
  kernel.shared_memory = record.staticSharedMemory + record.dynamicSharedMemory;
  kernel.metrics.clear();
  kernel.note.clear();
  if (origin.measurement && !origin.is_graph) {
    kernel.metrics = origin.measurement->metrics;
    kernel.note = origin.measurement->note;
  }
  publish_timed(kernel);
}

std::string_view direction(std::uint8_t kind) {
  switch (kind) {
    case CUPTI_ACTIVITY_MEMCPY_KIND_HTOD:
    case CUPTI_ACTIVITY_MEMCPY_KIND_HTOA:
      return "HtoD";
    case CUPTI_ACTIVITY_MEMCPY_KIND_DTOH:
    case CUPTI_ACTIVITY_MEMCPY_KIND_ATOH:
      return "DtoH";
    case CUPTI_ACTIVITY_MEMCPY_KIND_HTOH:
      return "HtoH";
    case CUPTI_ACTIVITY_MEMCPY_KIND_PTOP:
      return "PtoP";
    default:
      return "DtoD";
  }
}

template <class Record>
void publish_copy(const Record& record, std::string_view kind) {
  Copy copy;
  copy.kind = kind;
  copy.bytes = record.bytes;
  const Origin origin = find_origin(record.correlationId);
  if (describe(copy, record, origin)) publish(copy);
}

}  // namespace

void publish_records(std::uint8_t* buffer, std::size_t bytes) {
  const auto next = CUDALIB_CUPTI(cuptiActivityGetNextRecord);
  for (CUpti_Activity* record = nullptr; next(buffer, bytes, &record) == CUPTI_SUCCESS;) {
    if (record->kind == CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL) {
      publish_kernel(*reinterpret_cast<const CUpti_ActivityKernel9*>(record));
    } else if (record->kind == CUPTI_ACTIVITY_KIND_MEMCPY) {
      const auto& copy = *reinterpret_cast<const CUpti_ActivityMemcpy6*>(record);
      publish_copy(copy, direction(copy.copyKind));
    } else if (record->kind == CUPTI_ACTIVITY_KIND_MEMCPY2) {
      publish_copy(*reinterpret_cast<const CUpti_ActivityMemcpyPtoP4*>(record), "PtoP");
    } else if (record->kind == CUPTI_ACTIVITY_KIND_MEMSET) {
      publish_copy(*reinterpret_cast<const CUpti_ActivityMemset4*>(record), "memset");
    }
  }
  publish_earliest_graphs();
}

void publish_graphs() {
  for (const auto& entry : std::exchange(reader().graphs, {})) publish_timed(entry.second);
}

void count_launch() noexcept { reader().launched.fetch_add(1, std::memory_order_relaxed); }

std::uint64_t untimed_launches() noexcept {
  const std::uint64_t timed = reader().timed;
  return std::max<std::uint64_t>(reader().launched, timed) - timed;
}

}  // namespace cudalib::trace::cupti
