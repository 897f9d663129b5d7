#include <algorithm>
#include <cmath>

#include "compare/files.hpp"
#include "formats/path.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/read_float.hpp"

namespace gdparity::compare {

Leniency::Leniency(const CompareOptions& options) : options_(options) {
  if (!options.decimal.empty() && options.decimal != "comma" && options.decimal != "point") {
    throw Error("`" + options.decimal + "` is no decimal mark", "Give --decimal comma or point.");
  }
  const std::string_view text = options.tolerance;
  if (text.empty() || text == "printed") {
    measure_ = text.empty() ? Measure::kNone : Measure::kPrinted;
    return;
  }
  measure_ = text.starts_with("ulp:")   ? Measure::kUlp
             : text.starts_with("abs:") ? Measure::kAbsolute
             : text.starts_with("rel:") ? Measure::kRelative
                                        : Measure::kNone;
  const auto read = read_float(text.substr(std::min<std::size_t>(4, text.size())), limit_);
  if (measure_ == Measure::kNone || read.ec != std::errc() ||
      read.ptr != text.data() + text.size() || !std::isfinite(limit_) || limit_ < 0 ||
      (measure_ == Measure::kUlp && limit_ != std::floor(limit_))) {
    throw Error("`" + options.tolerance + "` is no tolerance",
                "Give --tolerance printed, ulp:4, abs:0.001 or rel:1e-9.");
  }
}

bool Leniency::tolerates(const Value& expected, const Value& actual) const {
  if (measure_ < Measure::kUlp || !expected.is_number() || !actual.is_number() ||
      (expected.is_int() && actual.is_int())) {
    return false;
  }
  const double a = expected.as_float();
  const double b = actual.as_float();
  if (!std::isfinite(a) || !std::isfinite(b)) {
    return false;
  }
  if (measure_ == Measure::kUlp) {
    return ulp_distance(a, b) <= limit_;
  }
  return std::abs(a - b) <=
         limit_ * (measure_ == Measure::kRelative ? std::max(std::abs(a), std::abs(b)) : 1);
}

bool Leniency::ignores(std::string_view path, bool in_any_case) const {
  return std::ranges::any_of(options_.ignore, [&](const std::string& pattern) {
    const std::string glob = in_any_case ? lower_case(pattern) : pattern;
    const std::string name = in_any_case ? lower_case(path) : std::string(path);
    return matches_glob(glob, name) || matches_glob(glob + ".*", name);
  });
}

std::function<bool(const std::string&)> Leniency::ignored_under(std::string_view prefix) const {
  if (options_.ignore.empty()) {
    return {};
  }
  return [this, prefix](const std::string& path) { return ignores(join_path(prefix, path)); };
}

void Leniency::doubt_title(const std::string& difference, FileComparison& file) const {
  if (ignores("(title)")) {
    ++file.ignored;
  } else {
    ++file.counts.titles;
    file.notes.push_back(difference);
  }
}

bool Leniency::excuse(std::vector<Difference>& differences, std::uint64_t& ignored) const {
  ignored += std::erase_if(differences, [&](const Difference& each) { return ignores(each.path); });
  return 0 < std::erase_if(differences, [&](const Difference& each) {
           // An int in place of a float is a matter of type, which no tolerance covers.
           return each.expected && each.actual && each.expected->is_float() &&
                  each.actual->is_float() && tolerates(*each.expected, *each.actual);
         });
}

}  // namespace gdparity::compare
