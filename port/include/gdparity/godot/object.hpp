// What lets a gd::Variant hold a port's objects. godot.hpp leaves it out, to spare <memory>.
#pragma once

#include <cstdint>
#include <memory>

namespace gd {

/// A Variant takes a std::shared_ptr to any class that derives from this, and `as` gives it back.
struct Object {
  /// Equal only to itself, as in Godot.
  struct InVariant {
    std::shared_ptr<Object> pointer;

    bool operator==(const InVariant&) const = default;
    std::int64_t hash() const { return 0; }
  };

  virtual ~Object() = default;
};

}  // namespace gd
