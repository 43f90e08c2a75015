// The parts of compute that need no GPU.
#include <array>
#include <atomic>
#include <numeric>
#include <random>
#include <stdexcept>
#include <thread>
#include <vector>

#include <gtest/gtest.h>
#include <cudalib/compute.hpp>

#include "compute/transfer/copy_threads.hpp"
#include "compute/transfer/strided.hpp"

namespace cudalib::compute {
namespace {

static_assert(dtype_of<signed char>() == Dtype::int8 && dtype_of<short>() == Dtype::int16 &&
              dtype_of<const unsigned>() == Dtype::uint32 && dtype_of<long long>() == Dtype::int64);

TEST(ArrayRef, LaysOutBothOrders) {
  const ArrayRef rows(nullptr, {2, 3, 4}, Dtype::float32, Memory::host);
  const ArrayRef columns(nullptr, {2, 3, 4}, Dtype::float32, Memory::host, Order::fortran);
  EXPECT_EQ(rows.strides, (Shape{48, 16, 4}));
  EXPECT_EQ(columns.strides, (Shape{4, 8, 24}));
  EXPECT_FALSE(columns.contiguous());
  EXPECT_TRUE(columns.transposed().contiguous());
  EXPECT_EQ(rows.nbytes(), 96U);
}

TEST(ArrayRef, RefusesImpossibleShapes) {
  for (const Shape& shape : {Shape{-1}, Shape{0x80000000, 0x80000000}}) {
    EXPECT_THROW(ArrayRef(nullptr, shape, Dtype::float32, Memory::host), std::invalid_argument);
  }
}

TEST(Strided, PacksAndUnpacksAnyRangeOfAnyView) {
  std::mt19937 random(1);
  const auto below = [&](std::size_t limit) { return random() % limit; };
  std::vector<int> values(2000);
  std::iota(values.begin(), values.end(), -1000);
  for (int round = 0; round < 500; ++round) {
    ArrayRef view = host_ref(&values[1000], Shape(3, 1));
    for (std::size_t axis = 0; axis < 3; ++axis) {
      view.shape[axis] = static_cast<std::int64_t>(1 + below(4));
      view.strides[axis] = 4 * (static_cast<std::int64_t>(below(12)) - 3);
    }
    std::vector<int> expected;
    for (std::int64_t index = 0; expected.size() < view.size(); ++index) {
      const std::int64_t offset = index / view.shape[2] / view.shape[1] * view.strides[0] +
                                  index / view.shape[2] % view.shape[1] * view.strides[1] +
                                  index % view.shape[2] * view.strides[2];
      expected.push_back(static_cast<int>(offset / 4));
    }
    const std::size_t cut = below(view.size());
    std::vector<int> packed(view.size());
    auto* bytes = reinterpret_cast<std::byte*>(packed.data());
    detail::pack(view, 0, cut, bytes);
    detail::pack(view, cut, view.size() - cut, bytes + 4 * cut);
    ASSERT_EQ(packed, expected);

    std::vector<int> blank(values.size());
    view.data = &blank[1000];
    detail::unpack(bytes, view, 0, cut);
    detail::unpack(bytes + 4 * cut, view, cut, view.size() - cut);
    ASSERT_EQ(to_vector<int>(view), expected);
  }
}

TEST(Strided, SwapsEachPartOfAComplexNumber) {
  std::array<unsigned char, 8> bytes{1, 2, 3, 4, 5, 6, 7, 8};
  std::array<unsigned char, 8> packed{};
  ArrayRef view(bytes.data(), {}, Dtype::complex64, Memory::host);
  view.byte_swapped = true;
  detail::pack(view, 0, 1, reinterpret_cast<std::byte*>(packed.data()));
  EXPECT_EQ(packed, (std::array<unsigned char, 8>{4, 3, 2, 1, 8, 7, 6, 5}));
}

TEST(Copy, TransposesInPlaceOnTheHost) {
  std::vector<short> values{1, 2, 3, 4};
  const ArrayRef matrix = host_ref(values.data(), {2, 2});
  copy(matrix.transposed(), matrix);
  EXPECT_EQ(values, (std::vector<short>{1, 3, 2, 4}));
}

TEST(Copy, RefusesWhatItCannotDo) {
  std::vector<float> floats(2);
  std::vector<float> longer(3);
  std::vector<int> ints(2);
  const std::vector<float> constant(2);
  EXPECT_THROW(copy(floats, longer), std::invalid_argument);
  EXPECT_THROW(copy(floats, ints), std::invalid_argument);
  EXPECT_THROW(copy(floats, constant), std::invalid_argument);
  EXPECT_THROW(Array({2}, Dtype::int8, Memory::host).data_as<float>(), std::invalid_argument);
}

TEST(Helpers, DoEachPieceOnce) {
  std::vector<std::atomic<int>> done(100);
  for (int round = 0; round < 200; ++round) {
    detail::share_work(done.size(), [&](std::size_t index) { ++done[index]; });
  }
  for (const auto& times : done) EXPECT_EQ(times, 200);
}

TEST(Helpers, StartWhileTheCallerIsBusy) {
  if (std::thread::hardware_concurrency() < 2) GTEST_SKIP() << "one core has no helpers";
  std::atomic<int> done{0};
  std::vector<std::thread::id> busy;
  const auto meanwhile = [&] {
    busy.push_back(std::this_thread::get_id());
    while (done < 5) std::this_thread::yield();
  };
  detail::share_work(5, [&](std::size_t) { ++done; }, true, meanwhile);
  EXPECT_EQ(busy, std::vector{std::this_thread::get_id()});
}

TEST(Helpers, PassOnTheCallersOwnFailure) {
  const auto meanwhile = [] { throw std::range_error("from the caller"); };
  EXPECT_THROW(detail::share_work(5, [](std::size_t) {}, false, meanwhile), std::range_error);
}

TEST(Helpers, JoinInAndPassOnTheirFailure) {
  if (std::thread::hardware_concurrency() < 2) GTEST_SKIP() << "one core has no helpers";
  const auto caller = std::this_thread::get_id();
  std::atomic<int> arrived{0};
  const auto work = [&](std::size_t) {
    ++arrived;
    while (arrived < 2) std::this_thread::yield();
    if (std::this_thread::get_id() != caller) throw std::range_error("from a helper");
  };
  EXPECT_THROW(detail::share_work(2, work), std::range_error);
}

}  // namespace
}  // namespace cudalib::compute
