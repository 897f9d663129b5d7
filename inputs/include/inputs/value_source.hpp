#pragma once

#include <map>

#include "formats/domain.hpp"
#include "gdparity/godot/pcg32.hpp"

namespace gdparity::inputs {

/// Draws values from domains. The same seed gives the same values on every platform.
class ValueSource {
 public:
  explicit ValueSource(std::uint64_t seed) : random_(gd::Pcg32::seeded(seed)) {}

  /// Mostly a random value, now and then an edge. The domain must outlive this object.
  Value draw(const Domain& domain);
  /// The values at which ports go wrong; never empty.
  const Array& edges(const Domain& domain);

  /// While one lives, some domains give the same few values again and again: tied sort keys, or a
  /// key that is removed and put back.
  class Repeating {
   public:
    explicit Repeating(ValueSource& source) : source_(source) { ++source_.repeating_; }
    Repeating(const Repeating&) = delete;
    Repeating& operator=(const Repeating&) = delete;
    ~Repeating();

   private:
    ValueSource& source_;
  };

  std::uint64_t bits();
  /// From 0 to `most`, inclusive.
  std::uint64_t up_to(std::uint64_t most);
  bool chance(double probability) { return unit() < probability; }
  template <class List>
  const auto& pick(const List& list) {
    return list[up_to(std::size(list) - 1)];
  }

 private:
  double unit();
  Value fresh(const Domain& domain);
  /// Drops each of a record's optional keys with this chance.
  Value without_some_keys(const Domain& domain, Value whole, double share);
  Value random_int(const Domain& domain);
  Value random_float(const Domain& domain);
  double any_float();
  Value sized(const Domain& domain, std::size_t size);
  Array find_edges(const Domain& domain);

  gd::Pcg32 random_;
  std::map<const Domain*, Array> edges_;
  int repeating_ = 0;
  /// Empty for a domain that does not repeat.
  std::map<const Domain*, Array> pools_;
};

}  // namespace gdparity::inputs
