#pragma once

#include "gdparity/driver/engine_types.hpp"
#include "gdparity/driver/object_class.hpp"
#include "gdparity/driver/object_macros.hpp"
#include "gdparity/godot/object.hpp"

/// In the global namespace, so that a class's description is found there and beside the class.
template <class T>
struct GdparityTag {};

// How objects travel: by value, or behind a pointer, which keeps their identity and their class.
namespace gdparity {
namespace detail {

template <class BaseClass>
struct Naming {
  using Base = BaseClass;
  std::string_view name;
  bool is_named;
};

template <class T>
concept Described = requires {
  gdparity_naming(GdparityTag<T>{});
};

template <class T>
concept Object = Described<std::remove_const_t<T>> ||
    std::same_as<std::remove_const_t<T>, gd::RandomNumberGenerator>;

/// An object that the port has given no Convert of its own.
template <class T>
concept Tracked = Object<T> && Convert<std::remove_const_t<T>>::kIsObject;

template <class T>
const std::type_info* dynamic_type([[maybe_unused]] const T* object) {
#if defined(__cpp_rtti)
  if constexpr (std::is_polymorphic_v<T>) {
    return object != nullptr ? &typeid(*object) : &typeid(T);
  }
#endif
  return nullptr;
}

template <class T>
const Class& class_of();
template <>
const Class& class_of<gd::RandomNumberGenerator>();
template <>
const Class& class_of<gd::Object>();

template <class T>
struct Erased {
  static constexpr auto kNaming = gdparity_naming(GdparityTag<T>{});
  using Base = typename decltype(kNaming)::Base;

  static const Class* base() {
    if constexpr (std::is_void_v<Base>) {
      return nullptr;
    } else {
      return &class_of<Base>();
    }
  }
  static void* to_base(void* object) { return static_cast<Base*>(static_cast<T*>(object)); }
  static std::shared_ptr<void> make() {
    if constexpr (std::is_default_constructible_v<T>) {
      return std::make_shared<T>();
    } else {
      return nullptr;
    }
  }
  static void list(void* object, Slots& slots) {
    gdparity_fields(GdparityTag<T>{}, *static_cast<T*>(object), slots);
  }
};

template <class T>
const Class& class_of() {
  using E = Erased<T>;
  static const Class type{E::kNaming.name, E::kNaming.is_named, dynamic_type<T>(nullptr),
                          E::base(),       E::to_base,          E::make,
                          E::list};
  return type;
}

/// `owner` is empty for an object that something else keeps alive.
template <class T>
Value write_pointer(const T* object, const std::shared_ptr<const void>& owner) {
  if (object == nullptr) {
    return {};
  }
  const void* whole = object;
  const Class* type = &class_of<T>();
  if constexpr (std::is_polymorphic_v<T>) {
    const std::type_info* actual = dynamic_type(object);
    if (const Class* subclass = actual != nullptr ? find_class(*actual) : nullptr) {
      whole = dynamic_cast<const void*>(object);
      type = subclass;
    }
  }
  return write_shared({owner, const_cast<void*>(whole)}, *type);
}

/// Like `to_value`, but a reference to an object keeps its identity.
template <class Declared, class T>
Value pass_on(const T& native) {
  if constexpr (std::is_lvalue_reference_v<Declared> && Tracked<T>) {
    return write_pointer(&native, nullptr);
  } else {
    return to_value(native);
  }
}

template <class T>
void clear_field([[maybe_unused]] void* field) {
  if constexpr (!std::is_trivially_destructible_v<T> && std::is_default_constructible_v<T>) {
    *static_cast<T*>(field) = T();
  }
}

template <class T>
struct FieldCodec {
  static void read(void* field, const Value& value) {
    if constexpr (Tracked<T>) {
      read_fields(value, field, class_of<T>());
    } else {
      *static_cast<T*>(field) = from_value<T>(value);
    }
  }
  static Value write(const void* field) { return to_value(*static_cast<const T*>(field)); }

  static constexpr Codec kCodec{read, write, nullptr, clear_field<T>};
};

template <class... Arguments>
struct FieldCodec<gd::Signal<Arguments...>> {
  using Signal = gd::Signal<Arguments...>;

  static void listen(void* field, const Emitter& emitter) {
    static_cast<Signal*>(field)->observe([emitter](const Arguments&... arguments) {
      Array values;
      (values.push_back(pass_on<Arguments>(arguments)), ...);
      record_signal(emitter, std::move(values));
    });
  }

  static constexpr Codec kCodec{nullptr, nullptr, listen, clear_field<Signal>};
};

template <class T>
void add_field(Slots& slots, const char* name, T& field) {
  add_slot(slots, name, &field, FieldCodec<T>::kCodec);
}

}  // namespace detail

template <detail::Object T>
struct Convert<T> {
  static constexpr bool kIsObject = true;

  static T from(const Value& value) {
    T native{};
    detail::read_fields(value, &native, detail::class_of<T>());
    return native;
  }
  static Value to(const T& native) {
    return detail::write_fields(const_cast<T*>(&native), detail::class_of<T>());
  }
};

/// The kit owns an input object for the length of the case.
template <detail::Object T>
struct Convert<T*> {
  static T* from(const Value& value) {
    return static_cast<T*>(
        detail::read_shared(value, detail::class_of<std::remove_const_t<T>>()).get());
  }
  static Value to(const T* native) { return detail::write_pointer(native, nullptr); }
};

template <detail::Object T>
struct Convert<std::shared_ptr<T>> {
  static std::shared_ptr<T> from(const Value& value) {
    return std::static_pointer_cast<T>(
        detail::read_shared(value, detail::class_of<std::remove_const_t<T>>()));
  }
  static Value to(const std::shared_ptr<T>& native) {
    return detail::write_pointer(native.get(), native);
  }
};

template <detail::Object T>
struct Convert<std::weak_ptr<T>> {
  static std::weak_ptr<T> from(const Value& value) { return from_value<std::shared_ptr<T>>(value); }
  static Value to(const std::weak_ptr<T>& native) { return to_value(native.lock()); }
};

}  // namespace gdparity
