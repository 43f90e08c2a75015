#pragma once

#include <atomic>
#include <thread>
#include <vector>

/// Runs `work(thread)` on `count` threads, which start it together.
template <class Work>
void race(int count, Work work) {
  std::atomic<int> waiting{count};
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int thread = 0; thread < count; ++thread) {
    threads.emplace_back([&, thread] {
      for (--waiting; waiting > 0;) std::this_thread::yield();
      work(thread);
    });
  }
  for (std::thread& thread : threads) thread.join();
}
