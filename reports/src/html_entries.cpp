#include "formats/value_text.hpp"
#include "page.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

constexpr std::size_t kPageGroups = 40;
constexpr std::size_t kExamples = 3;
constexpr std::size_t kBitPictures = 2;

std::string command_html(std::string_view command) {
  return fmt::format("<code data-command>{}</code>", markup_escaped(command));
}

struct Entry {
  /// What the page's filter calls it: "wrong", "left-out" or "passed".
  const char* kind;
  std::string tag;
  std::string name;
  std::string text;
  /// Markup that folds out.
  std::string body;
  bool is_open = false;
};

/// Marks each `gdparity ...` in a sentence as a command.
std::string prose_html(std::string_view text) {
  const std::size_t start = text.find("`gdparity ");
  const std::size_t end = start == text.npos ? start : text.find('`', start + 1);
  if (end == text.npos) {
    return markup_escaped(text);
  }
  return markup_escaped(text.substr(0, start)) +
         command_html(text.substr(start + 1, end - start - 1)) + prose_html(text.substr(end + 1));
}

/// Not a template: a page has ten thousands of these.
std::string html_of(const Entry& entry) {
  const std::string line =
      fmt::format("<small>{}</small> <b>{}</b> <span>{}</span>", markup_escaped(entry.tag),
                  markup_escaped(entry.name), prose_html(entry.text));
  return entry.body.empty()
             ? fmt::format("<p data-kind=\"{}\">{}</p>\n", entry.kind, line)
             : fmt::format("<details data-kind=\"{}\"{}><summary>{}</summary>\n{}</details>\n",
                           entry.kind, entry.is_open ? " open" : "", line, entry.body);
}

std::string element(const char* tag, const std::string& text) {
  return text.empty() ? "" : fmt::format("<{0}>{1}</{0}>\n", tag, markup_escaped(text));
}

std::string cut_notice(const std::string& text) {
  return text.empty() ? "" : fmt::format("<p class=\"cut\">{}</p>\n", text);
}

std::string list_html(const auto& elements, std::size_t bytes, std::string_view noun,
                      const auto& entry_of) {
  const Excerpt shown = excerpt(elements, bytes, [&](auto& one) { return html_of(entry_of(one)); });
  return shown.text + cut_notice(not_shown(shown.left_out, noun));
}

Entry item_entry(const char* kind, const Item& item) {
  return {kind, printable(item.stage, kNameLimit), printable(item.name, kNameLimit),
          item_result(item)};
}

/// Not preformatted, so that a long line wraps beside its label.
std::string passage_html(const Passage& passage) {
  std::string html = fmt::format("<div class=\"passage{}\">{}<dl>\n",
                                 passage.is_nested ? " nested" : "", element("p", passage.heading));
  const std::string values = columns(list_of<Cells>(
      passage.lines, [](const Cells& line) { return Cells(line.begin() + 1, line.end()); }));
  for (std::string_view rest = values; const Cells& line : passage.lines) {
    const std::string_view text = take_line(rest);
    html += fmt::format(
        "<dt>{}</dt><dd>{}</dd>\n", line[0],
        line[0] == "rerun" || line[0] == "explain" ? command_html(text) : prose_html(text));
  }
  html += "</dl></div>\n";
  if (const Example* example = passage.example) {
    html += example->divergence ? series_picture(*example->divergence) : "";
    html += separated(first_few(example->differences, kBitPictures), "", bits_picture);
  }
  return html;
}

/// The evidence, the distances and then a few more examples. It adds to the count of `examples`.
std::string evidence_html(const Item& item, std::uint64_t& examples) {
  const std::vector<Passage> passages = evidence_of(item);
  std::string html;
  for (const Passage& passage : passages) {
    html += passage_html(passage);
    html += &passage == passages.data() ? ulp_picture(item.ulp_histogram) : "";
  }
  std::string more;
  for (const Example& example : item.examples) {
    const bool is_shown = std::ranges::count(passages, &example, &Passage::example) > 0;
    const bool is_more =
        !is_shown && static_cast<std::size_t>(&example - item.examples.data()) < kExamples;
    if (is_more) {
      Passage passage = example_passage(example, item.input_names);
      passage.heading += example.cause.empty() ? "" : ": " + printable(example.cause, kNameLimit);
      more += passage_html(passage);
    }
    examples += (is_shown || is_more) && example.status != Status::kNotComparable ? 1 : 0;
  }
  return more.empty()
             ? html
             : html + "<details><summary>More examples</summary>\n" + more + "</details>\n";
}

/// Items with their evidence for three quarters of the bytes, and then by name alone.
std::string group_html(const FailureGroup& group, std::size_t bytes, std::uint64_t& examples) {
  std::vector<std::uint64_t> shown;
  const Excerpt whole = excerpt(group.items, bytes * 3 / 4, [&](const Item* item) {
    Entry entry = item_entry("wrong", *item);
    entry.body = element("p", printable(item->reason, kProseLimit)) +
                 evidence_html(*item, shown.emplace_back());
    entry.is_open = item == group.items.front();
    return html_of(entry);
  });
  for (std::size_t index = 0; index < group.items.size() - whole.left_out; ++index) {
    examples += std::min(shown[index], group.items[index]->counts.failing());
  }
  return fmt::format("<div data-group>{}{}{}</div>\n", element("h4", group_heading(group)),
                     whole.text,
                     list_html(std::span(group.items).last(whole.left_out), bytes / 4, "other",
                               [](const Item* item) { return item_entry("wrong", *item); }));
}

Entry omission_entry(const Omission& omission, bool with_evidence) {
  const Item& item = *omission.item;
  Entry entry = item_entry("left-out", item);
  entry.text =
      fmt::format("{}{}: {}", omission.count > 0 ? amount(omission.count, item.unit) + ' ' : "",
                  omission.kind == kKnownFailure ? "failing, known" : omission.kind,
                  printable(omission.reason, kProseLimit));
  // What also fails has its evidence above.
  std::uint64_t examples = 0;
  entry.body = with_evidence && !fails(item) ? evidence_html(item, examples) : "";
  return entry;
}

}  // namespace

std::string failures_html(const Digest& digest, std::size_t bytes) {
  std::string html = list_html(digest.run.problems, bytes / 10, "more problem", [](auto& problem) {
    return Entry{"wrong", "problem", "", printable(problem, kProseLimit)};
  });
  html += list_html(digest.findings, bytes / 2, "more finding", [&](const Finding* finding) {
    return Entry{"wrong",
                 "finding",
                 finding_title(*finding),
                 "",
                 passage_html({"", finding_lines(*finding)}),
                 finding->level == Finding::Level::kProven};
  });
  const auto groups = first_few(digest.failures, kPageGroups);
  const std::size_t room = bytes - std::min(bytes, html.size());
  std::uint64_t examples = 0;
  for (const FailureGroup& group : groups) {
    html += group_html(group, room / groups.size(), examples);
  }
  html += cut_notice(not_shown(digest.failures.size() - groups.size(), "more group"));
  const std::uint64_t failing = digest.run.counts().failing() - digest.run.known_failures();
  return html +
         cut_notice(failing == examples
                        ? ""
                        : fmt::format("Of {}, this page shows {} and leaves out {}.",
                                      counted(failing, "failure"), counted(examples, "example"),
                                      counted(failing - examples)));
}

std::string omissions_html(const Digest& digest, std::size_t bytes) {
  std::string html;
  const auto kinds = by_kind(digest.omissions);
  for (const std::span<const Omission> kind : kinds) {
    const std::size_t share = bytes / kinds.size();
    const bool has_evidence =
        kind.front().kind == kKnownFailure || kind.front().kind == name_of(Status::kNotComparable);
    const Excerpt whole = excerpt(kind, has_evidence ? share / 3 : 0, [](const Omission& one) {
      return html_of(omission_entry(one, true));
    });
    html += whole.text + list_html(kind.last(whole.left_out), share - whole.text.size(), "other",
                                   [](const Omission& one) { return omission_entry(one, false); });
  }
  return html;
}

std::string passes_html(const Digest& digest, std::size_t bytes) {
  std::vector<const Item*> items;
  for (const Item& item : digest.run.items) {
    if (item.counts[Status::kPassed] > 0 && item.counts.failing() == 0) {
      items.push_back(&item);
    }
  }
  return list_html(items, bytes, "other",
                   [](const Item* item) { return item_entry("passed", *item); });
}

}  // namespace gdparity::reports
