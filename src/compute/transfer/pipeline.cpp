#include "compute/transfer/pipeline.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <optional>
#include <utility>

#include "compute/transfer/staging.hpp"
#include "compute/transfer/strided.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr std::size_t most_lanes = 4;
constexpr std::size_t slabs_wanted = 16;
// The host gathers shorter runs too slowly, unless the batch is too large to send whole.
constexpr std::size_t shortest_run = 1024;
constexpr std::size_t largest_sent_whole = std::size_t{1} << 30U;

class Stream final : public Resource {
 public:
  static constexpr Key pool_key{-1};

  explicit Stream(const Context& context)
      : Resource(context, pool_key, 1), handle(cu::stream_create(CU_STREAM_DEFAULT)) {}
  ~Stream() override { destroy_in(context, handle); }

  Owned<CUstream> handle;
};

CUstream stream_for(Job& job) {
  Pool& pool = pools().small_things;
  auto idle = pool.take<Stream>(job.context(), Stream::pool_key);
  return job.hold(idle ? std::move(idle) : pool.adopt(new Stream(job.context()))).handle;
}

/// Larger ones cross in chunks, which bounds the page-locked memory but keeps the host waiting.
bool crosses_whole(const ArrayRef& array) { return array.nbytes() <= pipeline_limits.largest_slab; }

/// A stream that takes every so many slabs, each as a job of its own.
class Lane {
 public:
  Lane(Job& whole, const SlabWork& work) : whole_(whole), work_(work), stream_(stream_for(whole)) {}

  /// Filling a buffer is the slowest step, so the calls that follow one wait for the next fill, and
  /// are made beside it. `earlier` is the lane of the slab before.
  void start(std::vector<ArrayRef> slab, Lane& earlier) {
    finish();
    job_.emplace(whole_, stream_);
    result_ = std::move(slab.back());
    slab.pop_back();
    has_filled_ = false;
    for (ArrayRef& input : slab) {
      if (input.memory == Memory::host) input = send(input, earlier);
    }
    slab.push_back(job_->scratch(result_->shape, result_->dtype));
    uncomputed_ = std::move(slab);
    if (!has_filled_) compute();
  }

  void compute() {
    if (uncomputed_.empty()) return;
    const std::vector<ArrayRef> slab = std::exchange(uncomputed_, {});
    work_(*job_, slab);
    fetch(slab.back(), *result_);
  }

  void finish() {
    compute();
    if (deliver_) std::exchange(deliver_, nullptr)();
    if (job_) job_->finish();
    job_.reset();
  }

 private:
  /// A copy on the device, with its axes in the order of the host's memory.
  ArrayRef send(ArrayRef host, Lane& earlier) {
    Job& job = *job_;
    ArrayRef sent = packed_like(host, job.workspace(host.nbytes()), host.dtype, Memory::device);
    ArrayRef packed = sent;
    follow_memory(host, packed);
    if (is_page_locked(host) || !crosses_whole(host)) {
      earlier.compute();
      upload(job, host, packed);
    } else {
      std::byte* const buffer = job.hold(host_block(job.context(), host.nbytes())).data;
      fill_buffer(host, 0, host.nbytes(), buffer, [&] { earlier.compute(); });
      cu::memcpy_htod_async(address_of(sent.data), buffer, host.nbytes(), stream_);
      has_filled_ = true;
    }
    return sent;
  }

  void fetch(const ArrayRef& computed, const ArrayRef& result) {
    Job& job = *job_;
    if (is_page_locked(result)) return download(job, computed, result);
    if (!crosses_whole(result)) {
      deliver_ = [&job, computed, result] { download(job, computed, result); };
      return;
    }
    std::byte* const buffer = job.hold(host_block(job.context(), result.nbytes())).data;
    cu::memcpy_dtoh_async(buffer, address_of(computed.data), result.nbytes(), stream_);
    deliver_ = [&job, buffer, result] {
      job.wait();
      drain_buffer(buffer, result.nbytes(), result, 0);
    };
  }

  const Job& whole_;
  const SlabWork& work_;
  CUstream stream_;
  std::optional<Job> job_;
  bool has_filled_ = false;
  std::vector<ArrayRef> uncomputed_;
  std::optional<ArrayRef> result_;
  std::function<void()> deliver_;
};

/// The bytes that lie side by side in a slab of `array`.
std::size_t run_bytes(const ArrayRef& array, std::size_t axis, std::size_t slab_bytes) {
  if (array.memory == Memory::device || array.shape[axis] == 1 || array.strides[axis] == 0)
    return slab_bytes;
  const std::size_t indices =
      std::max<std::size_t>(slab_bytes / (array.nbytes() / array.shape[axis]), 1);
  return indices * std::abs(array.strides[axis]);
}

/// Each has its slab in device memory.
std::size_t lanes_for(std::size_t slab_bytes) {
  if (slab_bytes <= pipeline_limits.largest_slab) {
    return std::min(most_lanes, 3 * pipeline_limits.largest_slab / slab_bytes);
  }
  return slab_bytes <= largest_sent_whole ? 2 : 1;
}

}  // namespace

bool run_pipeline(Job& job, Batch batch, const std::function<ArrayRef()>& result,
                  const SlabWork& work) {
  const Shape& shape = batch.arrays.back().shape;
  auto& axes = batch.axes;
  axes.erase(std::remove_if(axes.begin(), axes.end(), [&](auto axis) { return shape[axis] == 1; }),
             axes.end());
  if (axes.empty()) return false;
  const std::size_t slab_bytes = std::max(
      batch.member_bytes(), std::clamp(batch.bytes() / slabs_wanted, pipeline_limits.smallest_slab,
                                       pipeline_limits.largest_slab));
  for (const ArrayRef& array : batch.arrays) {
    const bool is_scattered =
        run_bytes(array, axes[0], slab_bytes) < std::min(shortest_run, slab_bytes / 16);
    if (is_scattered && batch.bytes() <= largest_sent_whole) return false;
  }

  batch.arrays.back() = result();
  job.wait();
  const std::size_t lane_count = lanes_for(slab_bytes);
  std::deque<Lane> lanes;
  std::size_t next = 0;
  Lane* last = &lanes.emplace_back(job, work);
  batch.for_each_slab(slab_bytes, [&](const std::vector<ArrayRef>& slab) {
    if (next == lanes.size() && next < lane_count) lanes.emplace_back(job, work);
    Lane& lane = lanes[next++ % lane_count];
    lane.start(slab, *std::exchange(last, &lane));
  });
  last->compute();
  for (std::size_t turn = 0; turn < lanes.size(); ++turn)
    lanes[(next + turn) % lanes.size()].finish();
  return true;
}

}  // namespace cudalib::compute::detail
