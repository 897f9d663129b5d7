#pragma once

#include <memory>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "gdparity/protocol/value.hpp"

// What the kit knows of a port's classes, with the types erased so that little is compiled for
// each. The functions work on the objects of the request that this thread is answering.
namespace gdparity::detail {

/// One signal of one object of a request.
struct Emitter {
  const Value* object;
  std::string_view signal;
  std::uint64_t request_number;
};

/// How to handle a field of one type. A signal has no `read` or `write`, and a variable no
/// `listen`.
struct Codec {
  void (*read)(void* field, const Value& value);
  Value (*write)(const void* field);
  void (*listen)(void* field, const Emitter& emitter);
  /// Lets go of the objects that the field holds.
  void (*clear)(void* field);
};

/// One field of one object.
struct Slot {
  std::string_view name;
  void* address;
  const Codec* codec;
};
using Slots = std::vector<Slot>;

void add_slot(Slots& slots, const char* name, void* address, const Codec& codec);

struct Class {
  std::string_view name;
  /// Whether `name` is known to be GDScript's, so that a new object can be answered with it.
  bool is_named;
  /// Null unless the class has virtual methods.
  const std::type_info* dynamic_type;
  const Class* base;
  void* (*to_base)(void* object);
  /// Gives null for a class that has no default constructor.
  std::shared_ptr<void> (*make)();
  /// Appends the fields that the base does not have.
  void (*list)(void* object, Slots& slots);
};

/// Lets `@class` choose it.
bool register_class(const Class& type);
/// The registered class of this dynamic type, or null.
const Class* find_class(const std::type_info& type);

/// The one object that a value or a reference stands for, as a `wanted`. Null gives null.
std::shared_ptr<void> read_shared(const Value& value, const Class& wanted);
/// Sets the fields of an object that is held by value.
void read_fields(const Value& value, void* object, const Class& type);
/// A stand-in, which becomes the object or a reference to it when the answer is put together.
Value write_shared(std::shared_ptr<void> object, const Class& type);
Value write_fields(void* object, const Class& type);

void record_signal(const Emitter& emitter, Array arguments);

}  // namespace gdparity::detail
