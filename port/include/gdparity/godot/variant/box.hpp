// Room for one value of any type. Unlike a std::variant, it costs nothing to compile until a type
// is put in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <string_view>
#include <utility>

#include <gdparity/godot/equality.hpp>
#include <gdparity/godot/variant/type.hpp>

namespace gd::detail {

class Box {
 public:
  static constexpr std::size_t kRoom = 32;

  Box() = default;
  Box(const Box& other) : held_(other.held_) {
    held_ == nullptr ? put_bytes(other.room_, kRoom) : held_->copy(other, *this);
  }
  Box(Box&& other) noexcept { take(other); }
  Box& operator=(Box&& other) noexcept {
    clear();
    take(other);
    return *this;
  }
  ~Box() { clear(); }

  /// Into an empty box.
  void put_bytes(const void* bytes, std::size_t size) { std::memcpy(room_, bytes, size); }

  /// Into an empty box.
  template <class T, class... Arguments>
  T& put(Arguments&&... arguments) {
    if constexpr (sizeof(T) <= kRoom) {
      new (room_) T(std::forward<Arguments>(arguments)...);
    } else {
      new (room_) T*(new T(std::forward<Arguments>(arguments)...));
    }
    held_ = &kHeld<T>;
    return get<T>();
  }

  template <class T>
  T& get() const {
    auto* room = const_cast<char*>(room_);
    if constexpr (sizeof(T) <= kRoom) {
      return *std::launder(reinterpret_cast<T*>(room));
    } else {
      return **std::launder(reinterpret_cast<T**>(room));
    }
  }

  /// The room itself, or the elements of the packed array in it.
  std::string_view bytes() const {
    return held_ == nullptr ? std::string_view(room_, kRoom) : held_->bytes(*this);
  }

  // For what came from `put`.
  std::uint32_t hash() const { return held_->hash(*this); }
  bool holds_same(const Box& other) const { return held_->same(*this, other); }

 private:
  struct Held {
    void (*copy)(const Box& from, Box& to);
    /// Moves the value if there is a `to`, and destroys what is left.
    void (*leave)(Box& from, Box* to);
    std::string_view (*bytes)(const Box&);
    std::uint32_t (*hash)(const Box&);
    bool (*same)(const Box&, const Box&);
  };

  template <class T>
  struct Functions {
    static void copy(const Box& from, Box& to) { to.put<T>(from.get<T>()); }
    static void leave(Box& from, Box* to) {
      if constexpr (sizeof(T) <= kRoom) {
        if (to != nullptr) {
          new (to->room_) T(std::move(from.get<T>()));
        }
        from.get<T>().~T();
      } else if (to != nullptr) {
        new (to->room_) T*(&from.get<T>());
      } else {
        delete &from.get<T>();
      }
    }
    static std::string_view bytes([[maybe_unused]] const Box& box) {
      if constexpr (kPackedType<T> != TYPE_NIL) {
        return flat_of(kPackedType<T>, box.get<T>()).bytes;
      } else {
        return {};
      }
    }
    static std::uint32_t hash(const Box& box) { return hash_of(box.get<T>()); }
    static bool same(const Box& a, const Box& b) { return detail::same(a.get<T>(), b.get<T>()); }
  };

  template <class T, class F = Functions<T>>
  static constexpr Held kHeld{F::copy, F::leave, F::bytes, F::hash, F::same};

  void take(Box& other) noexcept {
    held_ = std::exchange(other.held_, nullptr);
    held_ == nullptr ? put_bytes(other.room_, kRoom) : held_->leave(other, this);
  }

  void clear() noexcept {
    if (held_ != nullptr) {
      held_->leave(*this, nullptr);
    }
  }

  alignas(std::int64_t) char room_[kRoom] = {};
  const Held* held_ = nullptr;
};

}  // namespace gd::detail
