// CUPTI's activity records, as kernels and copies. One thread at a time may use these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cudalib::trace::cupti {

/// Publishes the work in a buffer that CUPTI has filled.
void publish_records(std::uint8_t* buffer, std::size_t bytes);

/// Publishes each graph's launch as a whole. Call it when all of their nodes have been published.
void publish_graphs();

/// Any thread may use these two.
void count_launch() noexcept;
std::uint64_t untimed_launches() noexcept;

}  // namespace cudalib::trace::cupti
