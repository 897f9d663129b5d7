#pragma once

/// Lists the fields and signals of a struct, at namespace scope: `GDPARITY_OBJECT(Guard, hp,
/// armor)`. One that GDScript names otherwise is a pair: `(default_, "default")`. Up to 600 fit.
/// One named "$" maps the names of a node's children to them, and each travels as `$Name`.
#define GDPARITY_OBJECT(Type, ...) GDPARITY_DESCRIBE(Type, #Type, false, void, __VA_ARGS__)

/// The same with GDScript's name for the class, and its base or `void`. The base's fields are not
/// listed again: `GDPARITY_CLASS(Archer, "Archer", Guard, arrows)`.
#define GDPARITY_CLASS(Type, name, Base, ...) GDPARITY_DESCRIBE(Type, name, true, Base, __VA_ARGS__)

// The list is a template so that it may name classes that are described after it.
#define GDPARITY_DESCRIBE(Type, name, is_named, Base, ...)                                    \
  [[maybe_unused]] constexpr ::gdparity::detail::Naming<Base> gdparity_naming(                \
      ::GdparityTag<Type>) {                                                                  \
    return {name, is_named};                                                                  \
  }                                                                                           \
  template <class GdparityObject>                                                             \
  void gdparity_fields(::GdparityTag<Type>, [[maybe_unused]] GdparityObject& gdparity_object, \
                       [[maybe_unused]] ::gdparity::detail::Slots& gdparity_slots) {          \
    __VA_OPT__(GDPARITY_SCAN(GDPARITY_EACH_1(__VA_ARGS__)))                                   \
  }                                                                                           \
  [[maybe_unused]] static const bool GDPARITY_JOIN(gdparity_registered_, __COUNTER__) =       \
      ::gdparity::detail::register_class(::gdparity::detail::class_of<Type>());

#define GDPARITY_JOIN(left, right) GDPARITY_JOIN_NOW(left, right)
#define GDPARITY_JOIN_NOW(left, right) left##right

// A field in parentheses calls GDPARITY_IF_PAIR, whose comma moves the other macro to second place.
#define GDPARITY_FIELD(field) GDPARITY_SECOND(GDPARITY_IF_PAIR field, GDPARITY_PLAIN, )(field)
#define GDPARITY_IF_PAIR(...) , GDPARITY_PAIR
#define GDPARITY_SECOND(...) GDPARITY_SECOND_NOW(__VA_ARGS__)
#define GDPARITY_SECOND_NOW(first, second, ...) second
#define GDPARITY_PLAIN(member) GDPARITY_SLOT(member, #member)
#define GDPARITY_PAIR(pair) GDPARITY_SLOT pair
#define GDPARITY_SLOT(member, name) \
  ::gdparity::detail::add_field(gdparity_slots, name, gdparity_object.member);

// A macro cannot call itself, so each further scan of the text takes eight more fields.
#define GDPARITY_EACH_1(field, ...) GDPARITY_FIELD(field) __VA_OPT__(GDPARITY_EACH_2(__VA_ARGS__))
#define GDPARITY_EACH_2(field, ...) GDPARITY_FIELD(field) __VA_OPT__(GDPARITY_EACH_3(__VA_ARGS__))
#define GDPARITY_EACH_3(field, ...) GDPARITY_FIELD(field) __VA_OPT__(GDPARITY_EACH_4(__VA_ARGS__))
#define GDPARITY_EACH_4(field, ...) GDPARITY_FIELD(field) __VA_OPT__(GDPARITY_EACH_5(__VA_ARGS__))
#define GDPARITY_EACH_5(field, ...) GDPARITY_FIELD(field) __VA_OPT__(GDPARITY_EACH_6(__VA_ARGS__))
#define GDPARITY_EACH_6(field, ...) GDPARITY_FIELD(field) __VA_OPT__(GDPARITY_EACH_7(__VA_ARGS__))
#define GDPARITY_EACH_7(field, ...) GDPARITY_FIELD(field) __VA_OPT__(GDPARITY_EACH_8(__VA_ARGS__))
#define GDPARITY_EACH_8(field, ...) \
  GDPARITY_FIELD(field) __VA_OPT__(GDPARITY_AGAIN GDPARITY_LATER(__VA_ARGS__))
#define GDPARITY_AGAIN() GDPARITY_EACH_1
#define GDPARITY_LATER(...) ()(__VA_ARGS__)
#define GDPARITY_SCAN(...) \
  GDPARITY_SCAN_16(GDPARITY_SCAN_16(GDPARITY_SCAN_16(GDPARITY_SCAN_16(__VA_ARGS__))))
#define GDPARITY_SCAN_16(...) \
  GDPARITY_SCAN_4(GDPARITY_SCAN_4(GDPARITY_SCAN_4(GDPARITY_SCAN_4(__VA_ARGS__))))
#define GDPARITY_SCAN_4(...) \
  GDPARITY_SCAN_1(GDPARITY_SCAN_1(GDPARITY_SCAN_1(GDPARITY_SCAN_1(__VA_ARGS__))))
#define GDPARITY_SCAN_1(...) __VA_ARGS__
