#include <list>
#include <map>

#include "base/text.hpp"
#include "comparing/row_tally.hpp"
#include "formats/path.hpp"
#include "reading/foreign_file.hpp"

namespace gdparity::foreign {
namespace {

/// Calls `visit` with the field at the rest of a path, if there is one.
void visit_field(const RowField& whole, PathSteps& steps, const Layout& layout, const auto& visit) {
  const RowField* inside = layout.is_stored ? whole.inside_type() : nullptr;
  const RowField& field = inside != nullptr ? *inside : whole;
  if (steps.done()) {
    return visit(field);
  }
  const std::string_view step = steps.next();
  Parts parts(field);
  for (std::size_t index = 0; const RowField* part = parts.next(); ++index) {
    if (field.kind == RowField::Kind::kList       ? step == std::to_string(index)
        : layout.format == Layout::Format::kTable ? equal_in_any_case(part->name, step)
                                                  : part->name == step) {
      return visit_field(*part, steps, layout, visit);
    }
  }
}

/// A token in one spelling.
std::string identity_of(const Printed& token) {
  if (!token.is_value() ||
      (token.kind == Printed::Kind::kInteger && (token.number >= 0 || token.number <= -0x1p53))) {
    return std::string(token.text);
  }
  return token.kind == Printed::Kind::kNull ? "" : fmt::format("{}", token.number);
}

[[noreturn]] void refuse_without(const std::string& key, const Side& side, std::size_t line) {
  throw Error({side.name, line}, fmt::format("this row has no `{}` to be matched by", key),
              "Give --key a column's name, a path, or the word before a printed number.");
}

/// Empty for a row with none of the keys, or only blank ones, such as a header or a log line.
std::string key_of(const Row& row, const std::vector<std::string>& keys, const Side& side) {
  const RowField& root = row.fields[0];
  std::string identity;
  const std::string* lacking = nullptr;
  for (const std::string& key : keys) {
    bool is_found = false;
    const auto add = [&](const RowField& field) {
      is_found = root.has_parts();
      if (is_found && !read_whole_printed(field.text, field.point(side.layout.point)) &&
          !field.has_parts() && !field.text.starts_with('(') && !field.text.starts_with('<') &&
          side.layout.ungrouped(field).empty()) {
        identity.append(field.text);
        return;
      }
      each_token(field, {}, side.layout, [&](const Trail& trail, const Printed& token) {
        if (root.has_parts() || (token.is_value() && trail.path() == key)) {
          identity.append(identity_of(token)) += ' ';
          is_found = true;
        }
      });
    };
    PathSteps steps(key);
    root.has_parts() ? visit_field(root, steps, side.layout, add) : add(root);
    if (is_found) {
      identity += '\0';
    } else {
      lacking = &key;
    }
  }
  if (lacking != nullptr && !identity.empty() && !is_log_line(row.text())) {
    refuse_without(*lacking, side, row.line);
  }
  const bool is_blank = identity.find_first_not_of(std::string_view(" \0", 2)) == identity.npos;
  return lacking != nullptr || is_blank ? "" : identity;
}

/// Whole numbers as first keys sort by their value.
struct TickOrder {
  bool operator()(std::string_view first, std::string_view second) const {
    return std::pair(first.find('\0'), first) < std::pair(second.find('\0'), second);
  }
};

/// One side, while its rows find their partners.
struct KeyedRows {
  RowQueue& rows;
  const Side& side;
  const std::vector<std::string>& keys;
  /// That of the first row.
  std::string key;
  /// Those of one key in the order read.
  std::unordered_map<std::string, std::list<Row>> waiting;
  /// A row without a key belongs to the one before it, or to the end. A file must have others too.
  std::string latest_key = {};
  bool has_keys = false;
  std::size_t first_without = 0;

  /// The first row, or null at the end.
  Row* look() {
    const bool is_last = rows.at(1) == nullptr;
    Row* row = rows.at(0);
    key = row != nullptr ? key_of(*row, keys, side) : "";
    has_keys |= !key.empty();
    if (row != nullptr && !has_keys && first_without == 0 && !is_log_line(row->text())) {
      first_without = row->line;
    }
    if (!key.empty()) {
      latest_key = key;
    } else if (row != nullptr) {
      key = is_last ? "\2" : '\1' + latest_key;
    }
    return row;
  }

  void finish(RowTally& tally, bool is_reference) {
    if (!has_keys && first_without > 0) {
      refuse_without(keys[0], side, first_without);
    }
    std::list<Row> unpaired;
    for (auto& entry : waiting) {
      unpaired.splice(unpaired.end(), entry.second);
    }
    unpaired.sort([](const Row& first, const Row& second) { return first.line < second.line; });
    for (const Row& row : unpaired) {
      tally.add_unpaired(row, is_reference);
    }
  }
};

}  // namespace

std::optional<std::vector<bool>> find_replaced(RowReader& rows,
                                               const std::vector<std::string>& keys,
                                               const Side& side, std::size_t reach) {
  std::map<std::string, std::size_t, TickOrder> latest;
  std::vector<bool> is_replaced;
  for (Row row; rows.next(row); is_replaced.push_back(false)) {
    std::string key = key_of(row, keys, side);
    if (key.empty()) {
      continue;
    }
    if (latest.size() == reach && TickOrder()(key, latest.begin()->first)) {
      return std::nullopt;
    }
    std::size_t& last =
        latest.try_emplace(latest.end(), std::move(key), is_replaced.size())->second;
    if (last != is_replaced.size()) {
      is_replaced[std::exchange(last, is_replaced.size())] = true;
    } else if (latest.size() > reach) {
      latest.erase(latest.begin());
    }
  }
  return is_replaced;
}

void align_by_key(RowQueue& reference, RowQueue& actual, const std::array<const Side*, 2>& sides,
                  const std::vector<std::string>& keys, RowJudge& judge, RowTally& tally) {
  KeyedRows both[] = {{reference, *sides[0], keys}, {actual, *sides[1], keys}};
  const auto add = [&](const Row& expected, const Row& found) {
    tally.add(expected, found, judge.judge(expected, found));
  };
  while (reference.at(0) != nullptr || actual.at(0) != nullptr) {
    Row* const rows[] = {both[0].look(), both[1].look()};
    // Most rows come in the same order, and need not wait.
    if (const std::string& key = both[0].key; !key.empty() && key == both[1].key &&
                                              !both[0].waiting.contains(key) &&
                                              !both[1].waiting.contains(key)) {
      add(*rows[0], *rows[1]);
      reference.pop();
      actual.pop();
      continue;
    }
    for (const std::size_t side : {0, 1}) {
      if (rows[side] == nullptr) {
        continue;
      }
      auto& others = both[1 - side].waiting;
      if (const auto partners = others.find(both[side].key); partners != others.end()) {
        const Row& partner = partners->second.front();
        add(side == 0 ? *rows[0] : partner, side == 0 ? partner : *rows[1]);
        partners->second.pop_front();
        if (partners->second.empty()) {
          others.erase(partners);
        }
      } else {
        both[side].waiting[both[side].key].push_back(std::move(*rows[side]));
      }
      both[side].rows.pop();
    }
  }
  both[0].finish(tally, true);
  both[1].finish(tally, false);
}

}  // namespace gdparity::foreign
