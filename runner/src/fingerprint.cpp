#include "runner/fingerprint.hpp"

#include <algorithm>

#include "base/sha256.hpp"
#include "formats/c_library.hpp"
#include "gdparity/godot/pcg32.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::runner {
namespace {

/// Good libraries differ on one input in a few thousand. Stored fingerprints depend on this.
constexpr std::size_t kInputs = 16384;

Array arguments_for(const CLibraryFunction& function) {
  gd::Pcg32 random = gd::Pcg32::seeded(1);
  Array lists;
  for (int argument = 0; argument < function.arguments; ++argument) {
    Array numbers(kInputs);
    for (Value& number : numbers) {
      const double drawn = function.min + (function.max - function.min) * (random.next() * 0x1p-32);
      const double x = argument == 1 && function.only_second != 0 ? function.only_second : drawn;
      number = function.is_float32() ? static_cast<float>(x) : x;
    }
    lists.emplace_back(std::move(numbers));
  }
  return lists;
}

std::string digest_of(const Answer& answer) {
  if (answer.error || !answer.out.is_array() || answer.out.as_array().size() != kInputs ||
      !std::ranges::all_of(answer.out.as_array(), &Value::is_float)) {
    return {};
  }
  std::string text;
  for (const Value& result : answer.out.as_array()) {
    write_json(text, result.as_float());
  }
  return short_digest(text);
}

}  // namespace

std::string Fingerprints::of(Session& session, const std::string& function) {
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = known_.try_emplace(function);
  if (is_new) {
    const auto* found = std::ranges::find(kCLibraryFunctions, function, &CLibraryFunction::name);
    entry->second = digest_of(session.ask(Operation::kLibm, function, arguments_for(*found)));
  }
  return entry->second;
}

compare::FingerprintOf Fingerprints::beside(const Session& busy) {
  return [this, second = std::shared_ptr(busy.sibling())](const std::string& function) {
    return of(*second, function);
  };
}

}  // namespace gdparity::runner
