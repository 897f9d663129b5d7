#include "formats/value_text.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

constexpr std::size_t kFilesShown = 20;
constexpr std::size_t kFilesShownInFull = 3;

constexpr std::string_view kPrintingBits = R"text(To prove the bits, print each float x as:
  GDScript  "f64:" + Array(PackedFloat64Array([x]).to_byte_array()).reduce(func(s: String, b: int) -> String: return "%02x" % b + s, "")
  C#        $"f64:{BitConverter.DoubleToInt64Bits(x):x16}"
  C++       printf("%a", x)
)text";

/// "45 cases = 40 equal + 1 changed + 4 missing".
std::string counts_text(const CaseCounts& counts) {
  const std::array<std::pair<std::uint64_t, std::string_view>, 6> parts = {
      {{counts.equal, "equal"},
       {counts.tolerated, "tolerated"},
       {counts.lossy, "equal as far as printed"},
       {counts.changed, "changed"},
       {counts.missing, "missing"},
       {counts.extra, "extra"}}};
  std::string text = counted(counts.total(), "case");
  std::string_view sign = " = ";
  for (const auto& [count, word] : parts) {
    if (count > 0) {
      text.append(std::exchange(sign, " + ")).append(counted(count, "")).append(" ").append(word);
    }
  }
  return text;
}

std::string file_text(const FileComparison& file, bool in_full) {
  std::string text;
  for (const std::string& note : file.notes) {
    text += "note: " + printable(note, kProseLimit) + '\n';
  }
  if (in_full) {
    for (const Example& example : file.examples) {
      text += example_text(example, {});
    }
    text += separated(file.causes, "", cause_text);
    text += passage_text(clues_passage(file.clues));
  } else if (!file.causes.empty()) {
    text += "likely cause: " + file.causes[0].id + '\n';
  }
  return file.name.empty() ? text
                           : fmt::format("{}: {}\n{}", printable(file.name, kNameLimit),
                                         counts_text(file.counts), indented(text));
}

std::string files_text(const Comparison& comparison) {
  std::string text;
  std::size_t listed = 0;
  std::size_t in_full = 0;
  // Files that differ come before those that only have a note.
  for (const bool differs : {true, false}) {
    for (const FileComparison& file : comparison.files) {
      const bool is_same = file.counts.likeness() == Likeness::kSame;
      const bool is_listed = differs ? !is_same : is_same && !file.notes.empty();
      if (is_listed && listed++ < kFilesShown) {
        text += file_text(file, !file.examples.empty() && in_full++ < kFilesShownInFull) + '\n';
      }
    }
  }
  if (listed > kFilesShown) {
    text += and_more(listed - kFilesShown, "more file") + "; --json lists all\n\n";
  }
  return text;
}

std::string verdict_text(const Comparison& comparison) {
  const CaseCounts counts = comparison.counts();
  std::string text = fmt::format("verdict: {}", name_of(counts.likeness()));
  if (counts.likeness() != Likeness::kDifferent && comparison.as_printed()) {
    text += counts.lossy > 0 ? ", digits were lost in print" : ", as printed, bits not proven";
  }
  if (counts.titles > 0) {
    text += "; titles differ, and --ignore '(title)' sets them aside if they are no results";
  }
  if (!comparison.tolerance.empty()) {
    text += fmt::format("; tolerance {} relied on in {}", comparison.tolerance,
                        counted(counts.tolerated, "case"));
  }
  if (!comparison.ignored_paths.empty()) {
    const std::uint64_t ignored = sum_of(comparison.files, &FileComparison::ignored);
    text += fmt::format("; ignored {} ({})", separated(comparison.ignored_paths, ", "),
                        counted(ignored, "differing value"));
  }
  if (!comparison.keys.empty()) {
    text += fmt::format("; rows matched by {}, in any order", separated(comparison.keys, ", "));
    text += comparison.takes_last ? ", and only the last of each" : "";
  }
  return printable(text) + '\n';
}

}  // namespace

std::string comparison_text(const Comparison& comparison) {
  std::string text = files_text(comparison);
  if (comparison.as_printed() || comparison.counts().lossy > 0) {
    text.append(kPrintingBits).append("\n");
  }
  if (!comparison.files.front().name.empty()) {
    text += counted(comparison.files.size(), "file") + ", ";
  }
  return text + counts_text(comparison.counts()) + '\n' + verdict_text(comparison);
}

}  // namespace gdparity::reports
