// Before 4.5, Godot kept a graph's points and connections in Robin Hood tables. The order of their
// slots decides ties between paths.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <gdparity/godot/hash.hpp>

namespace gd::detail::paths {

template <class Node>
class HashOrder {
 public:
  explicit HashOrder(std::size_t capacity) : capacity_(capacity) {}

  std::size_t capacity() const { return capacity_; }

  std::vector<Node> nodes() const {
    std::vector<Node> listed;
    for (const Slot& slot : slots_) {
      if (slot.hash != 0) {
        listed.push_back(slot.node);
      }
    }
    return listed;
  }

  /// Of a node that is not there.
  void insert(std::int64_t id, Node node) {
    if (slots_.empty() || 10 * (size_ + 1) > 9 * capacity_) {
      resize(10 * (size_ + 1) > 9 * capacity_ ? 2 * capacity_ : capacity_);
    }
    place({hash_of(id), node});
    ++size_;
  }

  /// Of one that is. Those after it that are away from home move up.
  void erase(std::int64_t id, Node node) {
    std::size_t at = hash_of(id) % capacity_;
    while (slots_[at].hash == 0 || slots_[at].node != node) {
      at = after(at);
    }
    for (; slots_[after(at)].hash != 0 && distance_at(after(at)) > 0; at = after(at)) {
      slots_[at] = slots_[after(at)];
    }
    slots_[at] = {};
    --size_;
  }

  void resize(std::size_t capacity) {
    capacity_ = capacity;
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(capacity))) {
      if (slot.hash != 0) {
        place(slot);
      }
    }
  }

 private:
  struct Slot {
    /// 0 if it is free.
    std::uint32_t hash = 0;
    Node node = 0;
  };

  static std::uint32_t hash_of(std::int64_t id) {
    return hash_integer(id) == 0 ? 1 : hash_integer(id);
  }

  std::size_t after(std::size_t at) const { return (at + 1) % capacity_; }
  std::size_t distance_at(std::size_t at) const {
    return (at + capacity_ - slots_[at].hash % capacity_) % capacity_;
  }

  /// It takes the slot of any that is nearer to its own home, which then moves on.
  void place(Slot moving) {
    std::size_t at = moving.hash % capacity_;
    for (std::size_t distance = 0; slots_[at].hash != 0; at = after(at), ++distance) {
      if (const std::size_t theirs = distance_at(at); theirs < distance) {
        std::swap(moving, slots_[at]);
        distance = theirs;
      }
    }
    slots_[at] = moving;
  }

  std::vector<Slot> slots_;
  std::size_t capacity_;
  std::size_t size_ = 0;
};

}  // namespace gd::detail::paths
