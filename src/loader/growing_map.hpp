#pragma once

#include <atomic>
#include <memory>

namespace cudalib::detail {

/// A map that only grows, and needs no lock.
template <class Key, class Value>
class GrowingMap {
 public:
  struct Entry {
    Key key;
    Value value{};
    Entry* next = nullptr;
  };

  template <class View>
  Entry& at(const View& key) {
    std::unique_ptr<Entry> added;
    Entry* first = first_.load();
    do {
      for (Entry* entry = first; entry != nullptr; entry = entry->next) {
        if (entry->key == key) return *entry;
      }
      if (!added) added.reset(new Entry{Key(key)});
      added->next = first;
    } while (!first_.compare_exchange_weak(first, added.get()));
    return *added.release();
  }

 private:
  std::atomic<Entry*> first_{nullptr};
};

}  // namespace cudalib::detail
