#include "compare/c_library.hpp"

#include "compare/diagnosis.hpp"
#include "formats/c_library.hpp"
#include "formats/path.hpp"

namespace gdparity::compare {
namespace {

bool is_led_by(const std::vector<Cause>& causes, std::initializer_list<std::string_view> ids) {
  return !causes.empty() && std::ranges::count(ids, causes.front().id) > 0;
}

/// Two C libraries agree on most inputs, so they do not change nearly every result by much.
bool may_follow_from_last_bit(const std::vector<Cause>& causes, std::uint64_t failed,
                              std::uint64_t total) {
  if (failed == 0 ||
      is_led_by(causes, {"int-width", "wrong-generator", "stream-offset", "signed-zero"})) {
    return false;
  }
  return is_led_by(causes, {"last-bit", "float-width"}) || failed < 20 || failed * 10 <= total * 9;
}

std::string library_clue(const std::string& functions, std::string_view differs = "can differ") {
  return fmt::format(
      "the C library may be the cause: the last bit of {} {} between the two sides. To tell, run "
      "both on one C library",
      functions, differs);
}

void name_c_library(const std::vector<std::string>& differing, std::uint64_t failed,
                    std::uint64_t total, auto& result) {
  if (differing.empty()) {
    return;
  }
  if (is_led_by(result.causes, {"last-bit"})) {
    result.causes.insert(result.causes.begin(), libm_cause(differing));
    for (Example& example : result.examples) {
      example.cause = example.cause == "last-bit" ? "libm" : example.cause;
    }
  } else if (may_follow_from_last_bit(result.causes, failed, total)) {
    result.clues.push_back(library_clue(separated(differing, ", "), "differs"));
  }
}

}  // namespace

std::vector<std::string> recorded_functions(const Value& source) {
  std::vector<std::string> functions;
  for (const CLibraryFunction& function : kCLibraryFunctions) {
    if (find_path(source, join_path("libm", function.name)) != nullptr) {
      functions.emplace_back(function.name);
    }
  }
  return functions;
}

FingerprintOf recorded_fingerprints(const Value& source) {
  return [source](const std::string& function) {
    const Value* print = find_path(source, join_path("libm", function));
    return print != nullptr && print->is_text() ? print->as_text() : "";
  };
}

std::vector<std::string> differing_functions(std::vector<std::string> functions,
                                             const FingerprintOf& first,
                                             const FingerprintOf& second) {
  std::erase_if(functions, [&](const std::string& function) {
    const std::string theirs = first(function);
    const std::string ours = second(function);
    return theirs.empty() || ours.empty() || theirs == ours;
  });
  return functions;
}

Cause libm_cause(const std::vector<std::string>& functions) {
  return make_cause("libm", fmt::format("the results are a few ULP apart, and the two sides' C "
                                        "libraries give different bits for {}",
                                        separated(functions, ", ")));
}

void suspect_c_library(const std::vector<std::string>& differing, Item& item) {
  name_c_library(differing, item.counts[Status::kFailed], item.counts.total(), item);
}

void suspect_c_library(const Value& reference, const Value& actual, FileComparison& file) {
  const std::vector<std::string> called = recorded_functions(reference);
  // Of a trace, only the first bad tick is evidence.
  const bool is_trace = !file.examples.empty() && file.examples.front().divergence;
  const std::uint64_t failed = std::min(file.counts.changed, is_trace ? 1 : UINT64_MAX);
  if (!called.empty() && !recorded_functions(actual).empty()) {
    name_c_library(differing_functions(called, recorded_fingerprints(reference),
                                       recorded_fingerprints(actual)),
                   failed, file.counts.total(), file);
  } else if (called.empty() && is_led_by(file.causes, {"last-bit"})) {
    file.clues.push_back(library_clue("sin, atan2, pow and the like, if the code calls them,"));
  } else if (!called.empty() &&
             may_follow_from_last_bit(file.causes, failed, file.counts.total())) {
    file.clues.push_back(library_clue(separated(called, ", ")));
  }
}

}  // namespace gdparity::compare
