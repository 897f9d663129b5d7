#include "foreign/compare_paths.hpp"

#include "base/text.hpp"
#include "foreign/state_log.hpp"
#include "formats/dump_blocks.hpp"
#include "formats/identify.hpp"

namespace gdparity::foreign {
namespace {

/// A dump, a trace, or else `kOther`: a lock or a run file is JSON like any other.
Content kind_of(InputFile& file) {
  std::string_view head = without_byte_order_mark(file.head());
  const std::string_view first = take_filled_line(head);
  const bool has_banner = is_godot_banner(first);
  const Opening line(has_banner ? take_filled_line(head) : first);
  if (line.is_ours && line.content == Content::kTrace) {
    return has_banner ? Content::kOther : Content::kTrace;
  }
  // A header that is cut off is still ours, and its reader will say what is wrong with it.
  return line.is_ours && (line.content == Content::kDump || !line.is_whole) ? Content::kDump
                                                                            : Content::kOther;
}

/// Two files with only ticks are rows, in which a tick may stand twice.
bool holds_states(const fs::path& path, Content kind, Content other_kind) {
  return kind == Content::kTrace ||
         (kind == Content::kOther && is_state_log(path, other_kind == Content::kTrace));
}

/// A path from which a file can be read again, which a pipe cannot: that is copied to `scratch`.
fs::path rereadable(const fs::path& path, InputFile& file, std::optional<ScratchFolder>& scratch) {
  if (path != "-" && fs::is_regular_file(path)) {
    return path;
  }
  fs::path saved = scratch.emplace().path() / fs::path(file.name()).filename();
  OutputFile copy(saved);
  for (std::string block; file.append_to(block, InputFile::kHeadSize) > 0; block.clear()) {
    copy.write(block);
  }
  copy.commit();
  return saved;
}

[[noreturn]] void refuse_mixed(InputFile& ours, InputFile& other) {
  const std::string kind = kind_of(ours) == Content::kDump ? "dump" : "trace";
  if (trimmed(without_byte_order_mark(other.head())).empty()) {
    throw Error({other.name(), 1}, "the file is empty", "Write or record it again.");
  }
  throw Error({other.name(), 1}, "this is no gdparity " + kind + ", but " + ours.name() + " is one",
              "Compare two files of one kind; a " + kind + " starts with its header line.");
}

}  // namespace

FileComparison compare_files(const fs::path& reference, const fs::path& actual,
                             const compare::Leniency& leniency) {
  std::optional<ScratchFolder> copies[2];
  InputFile first(reference);
  InputFile second(actual);
  const Content kind = kind_of(first);
  const Content other_kind = kind_of(second);
  if (leniency.options().keys.empty() && holds_states(reference, kind, other_kind) &&
      holds_states(actual, other_kind, kind)) {
    const bool are_logs = kind == Content::kOther && other_kind == kind;
    return compare::compare_traces(
        TraceOrLog(rereadable(reference, first, copies[0]), true).trace(),
        TraceOrLog(rereadable(actual, second, copies[1]), true).trace(), are_logs, leniency);
  }
  if (kind != other_kind) {
    kind == Content::kOther ? refuse_mixed(second, first) : refuse_mixed(first, second);
  }
  if (kind == Content::kOther && leniency.options().last) {
    return compare_foreign(InputFile(rereadable(reference, first, copies[0])),
                           InputFile(rereadable(actual, second, copies[1])), leniency);
  }
  if (kind == Content::kOther) {
    return compare_foreign(std::move(first), std::move(second), leniency);
  }
  if (!leniency.options().keys.empty()) {
    throw Error({first.name()}, "the cases of gdparity's own files are matched in order",
                "Leave --key out.");
  }
  return compare::compare_dumps(std::move(first), std::move(second), leniency);
}

}  // namespace gdparity::foreign
