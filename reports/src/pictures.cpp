#include "page.hpp"

#include <bit>
#include <cmath>

#include "formats/value_text.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

constexpr double kGap = std::numeric_limits<double>::quiet_NaN();

std::string bits_of(const Value& value, bool is_narrow) {
  return is_narrow ? fmt::format("{:032b}", std::bit_cast<std::uint32_t>(value.as_float32()))
                   : fmt::format("{:064b}", std::bit_cast<std::uint64_t>(value.as_float()));
}

std::string marked(std::string_view bits, std::string_view other) {
  std::string html;
  for (std::size_t index = 0; index < bits.size(); ++index) {
    html += bits[index] == other[index] ? std::string(1, bits[index])
                                        : fmt::format("<mark>{}</mark>", bits[index]);
  }
  return html;
}

std::string bucket_label(int bucket) {
  if (bucket < 2) {
    return bucket == 0 ? "sign of zero" : "1";
  }
  return bucket <= 13 ? counted(1U << (bucket - 1)) + " to " + counted((1U << bucket) - 1)
                      : fmt::format("2^{} to 2^{}", bucket - 1, bucket);
}

/// At most 200 samples, around the first bad tick.
std::span<const Divergence::Sample> near_samples(const Divergence& divergence) {
  const auto& all = divergence.series;
  const auto bad =
      std::ranges::find_if(all, [&](auto& sample) { return sample.tick >= divergence.tick; });
  const std::span rest(bad - std::min<std::ptrdiff_t>(bad - all.begin(), 100), all.end());
  return first_few(rest, 200);
}

}  // namespace

std::string bits_picture(const Difference& difference) {
  const auto& [path, expected, actual] = difference;
  if (!expected || !actual || !expected->is_float() || !actual->is_float()) {
    return {};
  }
  const bool is_narrow = fits_float32(*expected) && fits_float32(*actual);
  const std::string above = bits_of(*expected, is_narrow);
  const std::string below = bits_of(*actual, is_narrow);
  // The fraction comes in pieces, so that it can wrap on a narrow screen.
  Array pieces;
  for (std::size_t start = 0, size = 1; start < above.size(); start += size) {
    size = start == 0 ? 1 : (start == 1 ? (is_narrow ? 8 : 11) : 13);
    const char* names[] = {"sign", "exponent", "fraction", ""};
    const std::string upper = above.substr(start, size);
    const std::string lower = below.substr(start, size);
    pieces.emplace_back(Dictionary{{"name", names[std::min<std::size_t>(pieces.size(), 3)]},
                                   {"expected", marked(upper, lower)},
                                   {"actual", marked(lower, upper)}});
  }
  return fill(
      "bits.html",
      {{"path", printable(path, kNameLimit)}, {"width", is_narrow ? 32 : 64}, {"pieces", pieces}});
}

std::string ulp_picture(const std::map<int, std::uint64_t>& histogram) {
  std::uint64_t most = 0;
  for (const auto& [bucket, count] : histogram) {
    most = std::max(most, count);
  }
  if (most == 0) {
    return {};
  }
  Array buckets;
  for (const auto& [bucket, count] : histogram) {
    buckets.emplace_back(Dictionary{
        {"label", bucket_label(bucket)}, {"count", counted(count)}, {"share", 100 * count / most}});
  }
  return fill("histogram.html", {{"buckets", buckets}});
}

std::string series_picture(const Divergence& divergence) {
  const std::string path = printable(divergence.series_path, kNameLimit);
  Chart both{path + " over time",
             "tick",
             {{"solid", "expected"}, {"dashed", "actual"}},
             {{static_cast<double>(divergence.tick), "bad",
               fmt::format("first bad tick {}", divergence.tick)}}};
  Chart apart{"The two lines overlap, so here is actual minus expected",
              "tick",
              {{"dashed", "difference"}},
              both.marks,
              true};
  double widest = 0;
  double low = kGap;
  double high = kGap;
  for (const auto& [tick, expected, actual] : near_samples(divergence)) {
    const auto x = static_cast<double>(tick);
    const double gap = actual.value_or(kGap) - expected.value_or(kGap);
    both.lines[0].points.push_back({x, expected.value_or(kGap)});
    both.lines[1].points.push_back({x, actual.value_or(kGap)});
    apart.lines[0].points.push_back({x, gap});
    widest = std::fmax(widest, std::abs(gap));
    low = std::fmin(low, expected.value_or(kGap));
    high = std::fmax(high, expected.value_or(kGap));
  }
  const bool is_hidden = widest > 0 && widest < (high - low) / 20;
  return chart_html(both) + (is_hidden ? chart_html(apart) : "");
}

std::string history_picture(const History& history) {
  std::string html;
  for (const auto& [name, steps] : first_few(history.lines, History::kFewLines)) {
    Chart chart{name, "run", {{"dotted", "total"}, {"solid", "passed"}}, {}, true};
    auto x = static_cast<double>(history.first_number);
    for (const HistoryStep& step : steps) {
      // A partial run has no point: its smaller counts would look like a drop.
      if (step.is_partial) {
        chart.marks.push_back({x, "part", "◌"});
      } else {
        chart.caption = fmt::format("{}: {} in run {}", name, share_text(step.counts), x);
        chart.lines[0].points.push_back({x, static_cast<double>(step.counts.total())});
        chart.lines[1].points.push_back({x, static_cast<double>(step.counts[Status::kPassed])});
      }
      if (step.drop > 0 || step.total_before) {
        chart.marks.push_back(
            {x, step.drop > 0 ? "bad" : "part",
             (step.drop > 0 ? "▼" + counted(step.drop) : "") + (step.total_before ? "◆" : "")});
      }
      ++x;
    }
    html += chart_html(chart);
  }
  return html;
}

}  // namespace gdparity::reports
