#include "gdparity/protocol/value_json.hpp"
#include "reports/terminal.hpp"

namespace gdparity::reports {
namespace {

void write_counts(std::string& out, const CaseCounts& counts) {
  write_json_string(out.append("\"verdict\":"), name_of(counts.likeness()));
  write_json_member(out, "cases", counts.total());
  write_json_member(out, "different", counts.different());
  write_json_member(out, "equal", counts.equal);
  write_json_member(out, "tolerated", counts.tolerated);
  write_json_member(out, "lossy", counts.lossy);
  write_json_member(out, "changed", counts.changed);
  write_json_member(out, "missing", counts.missing);
  write_json_member(out, "extra", counts.extra);
  write_json_member(out, "titles", counts.titles);
}

void write_texts(std::string& out, std::string_view key, const std::vector<std::string>& texts) {
  out.append(",\"").append(key).append("\":[");
  for (const std::string& text : texts) {
    write_json_string(out.append(&text == texts.data() ? "" : ","), text);
  }
  out += ']';
}

}  // namespace

std::string comparison_json(const Comparison& comparison) {
  std::string out = "{";
  write_counts(out, comparison.counts());
  write_json_member(out, "exact", comparison.is_exact());
  write_json_member(out, "tolerance",
                    comparison.tolerance.empty() ? Value() : Value(comparison.tolerance));
  write_texts(out, "ignored", comparison.ignored_paths);
  write_texts(out, "keys", comparison.keys);
  write_json_member(out, "last", comparison.takes_last);
  out += ",\"causes\":" + causes_json(comparison.causes()) + ",\"files\":[";
  for (const FileComparison& file : comparison.files) {
    write_counts(out.append(&file == comparison.files.data() ? "{" : ",{"), file.counts);
    write_json_string(out.append(",\"name\":"), file.name);
    write_json_member(out, "ignored_values", file.ignored);
    write_texts(out, "notes", file.notes);
    write_texts(out, "clues", file.clues);
    out += ",\"causes\":" + causes_json(file.causes) +
           ",\"examples\":" + examples_json(file.examples) + '}';
  }
  write_json_member(out.append("]"), "gdparity", kFormatVersion);
  return valid_utf8(out) + "}\n";
}

}  // namespace gdparity::reports
