#include "commands/doctor.hpp"

#include "formats/value_text.hpp"
#include "gdparity/serve_engine_probes.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {
namespace {

constexpr std::size_t kLongestValue = 100;

std::string difference_text(const Item& item) {
  const Example& example = item.examples.front();
  std::string text = fmt::format(
      "differs    {}: {} of {}{}{}\n           for {}: ", item.name,
      counted(item.counts[Status::kFailed] + item.counts[Status::kErrored]),
      counted(item.counts.total(), "case"), item.notes.empty() ? "" : ", in ",
      separated(item.notes, ", "), describe(example.inputs.value_or(Array{}), 2 * kLongestValue));
  if (example.differences.empty()) {
    return text + "only the library fails: " + printable(example.message) + '\n';
  }
  const Difference& first = example.differences.front();
  const auto shown = [](const std::optional<Value>& value) {
    return value ? describe(*value, kLongestValue) : "missing";
  };
  return text + fmt::format("{} is {} in Godot, {} in the library\n",
                            printable(first.path.empty() ? "out" : first.path),
                            shown(first.expected), shown(first.actual));
}

}  // namespace

int run_doctor(Command& command) {
  commands::DoctorOptions options;
  std::string served;
  add_godot_option(command, options.godot);
  add_filter_option(command, options.filters);
  command.option("--as VERSION", options.version,
                 "Sets the library to this Godot's bits (default: the engine's own version)");
  command.option("--serve VERSION", served, "Is the library's driver, which doctor starts itself");
  command.parse();
  if (!served.empty()) {
    return serve_engine_probes(served);
  }
  const commands::Checkup result = commands::doctor(options);
  std::uint64_t differing = 0;
  std::uint64_t same_cases = 0;
  std::uint64_t not_comparable = 0;
  for (const std::string& name : result.broken) {
    print("broken     " + printable(name) + '\n');
  }
  for (const std::string& name : result.unchecked) {
    print("unchecked  " + printable(name, 2 * kLongestValue) + '\n');
  }
  for (const Item& item : result.items) {
    same_cases += item.counts[Status::kPassed];
    if (item.counts[Status::kNotComparable] > 0) {
      ++not_comparable;
      print(fmt::format("C library  {}: {}\n", item.name, item.reason));
    }
    if (item.counts.total() > item.counts[Status::kPassed] + item.counts[Status::kNotComparable]) {
      ++differing;
      print(difference_text(item));
    }
  }
  const bool is_partial = !options.filters.empty();
  print(fmt::format(
      "{}: in Godot {}, {} of {} differ from the library set to {}. {} are the same. "
      "Probes that differ by the C library: {}. "
      "Unchecked, since this Godot cannot run them: {}.\n",
      differing > 0            ? "different"
      : !result.broken.empty() ? "inconclusive"
      : is_partial             ? "partial"
                               : "same",
      result.engine, counted(differing), counted(result.items.size(), "probe"), result.version,
      counted(same_cases, "case"), counted(not_comparable), counted(result.unchecked.size())));
  return differing > 0 ? 1 : is_partial || !result.broken.empty() ? 3 : 0;
}

}  // namespace gdparity::cli
