#include "compute/transfer/pipeline.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <optional>
#include <utility>

#include "compute/transfer/staging.hpp"
#include "compute/transfer/strided.hpp"
#include "compute/transfer/transfer.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr std::size_t most_lanes = 4;
constexpr std::size_t slabs_wanted = 32;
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

/// With its axes in the order of its memory.
ArrayRef as_it_lies(ArrayRef array) {
  ArrayRef unused = array;
  follow_memory(array, unused);
  return array;
}

/// A stream that takes every so many slabs, with its own memory on both sides of the bus.
class Lane {
 public:
  explicit Lane(Job& whole) : job_(whole, stream_for(whole)) {}

  void start(const std::vector<ArrayRef>& slab, const SlabWork& work, std::size_t slab_bytes) {
    finish();
    buffers_.resize(slab.size());
    const auto buffer = [&](std::size_t index) {
      if (buffers_[index] == nullptr)
        buffers_[index] = job_.hold(host_block(job_.context(), slab_bytes)).data;
      return buffers_[index];
    };
    const auto scope = job_.scratch_scope();
    std::vector<ArrayRef> on_device(slab.begin(), slab.end() - 1);
    for (std::size_t index = 0; index < on_device.size(); ++index) {
      if (slab[index].memory == Memory::device) continue;
      const ArrayRef host = as_it_lies(slab[index]);
      void* from = host.data;
      if (!is_page_locked(host))
        fill_buffer(host, 0, host.nbytes(), static_cast<std::byte*>(from = buffer(index)));
      void* const to = job_.workspace(host.nbytes());
      cu::memcpy_htod_async(address_of(to), from, host.nbytes(), job_.stream());
      on_device[index] = packed_like(slab[index], to, host.dtype, Memory::device);
    }
    const ArrayRef& result = slab.back();
    on_device.push_back(job_.scratch(result.shape, result.dtype));
    work(job_, on_device);
    if (!is_page_locked(result)) awaited_ = result;
    cu::memcpy_dtoh_async(awaited_ ? buffer(slab.size() - 1) : result.data,
                          address_of(on_device.back().data), result.nbytes(), job_.stream());
  }

  void finish() {
    job_.wait();
    if (awaited_) drain_buffer(buffers_.back(), awaited_->nbytes(), *awaited_, 0);
    awaited_.reset();
  }

 private:
  Job job_;
  std::vector<std::byte*> buffers_;
  std::optional<ArrayRef> awaited_;  // where the last buffer goes, once it has come down
};

/// The bytes that lie side by side in a slab of `array`.
std::size_t run_bytes(const ArrayRef& array, std::size_t axis, std::size_t slab_bytes) {
  if (array.memory == Memory::device || array.shape[axis] == 1 || array.strides[axis] == 0)
    return slab_bytes;
  const std::size_t indices =
      std::max<std::size_t>(slab_bytes / (array.nbytes() / array.shape[axis]), 1);
  return indices * std::abs(array.strides[axis]);
}

/// For members so large that lanes would not fit the page-locked bound.
void run_one_by_one(Job& job, const Batch& batch, const SlabWork& work) {
  CUstream stream = stream_for(job);
  batch.for_each_slab(0, [&](const std::vector<ArrayRef>& slab) {
    Job member(job, stream);
    std::vector<ArrayRef> on_device = slab;
    for (ArrayRef& array : on_device) {
      if (array.memory == Memory::device) continue;
      const ArrayRef host = array;
      const bool is_result = &array == &on_device.back();
      array = is_result
                  ? member.scratch(host.shape, host.dtype)
                  : packed_like(host, member.workspace(host.nbytes()), host.dtype, Memory::device);
      if (!is_result) transfer(member, host, array);
    }
    work(member, on_device);
    transfer(member, on_device.back(), slab.back());
    member.finish();
  });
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
  const std::size_t room = pools().page_locked.limit() / 8 * 7 / (slab_bytes * batch.arrays.size());
  if (room < 2 && slab_bytes > pipeline_limits.largest_slab) {
    run_one_by_one(job, batch, work);
    return true;
  }
  const std::size_t lane_count = std::clamp<std::size_t>(room, 2, most_lanes);
  std::deque<Lane> lanes;
  std::size_t next = 0;
  batch.for_each_slab(slab_bytes, [&](const std::vector<ArrayRef>& slab) {
    if (lanes.size() < lane_count) lanes.emplace_back(job);
    lanes[next++ % lane_count].start(slab, work, slab_bytes);
  });
  for (std::size_t turn = 0; turn < lanes.size(); ++turn)
    lanes[(next + turn) % lanes.size()].finish();
  return true;
}

}  // namespace cudalib::compute::detail
