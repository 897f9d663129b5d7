#include <algorithm>
#include <cmath>
#include <list>

#include "base/text.hpp"
#include "comparing/row_tally.hpp"
#include "formats/path.hpp"

namespace gdparity::foreign {
namespace {

const RowField* find_field(const RowField& root, std::string_view path, bool in_any_case) {
  const RowField* field = &root;
  for (PathSteps steps(path); !steps.done();) {
    const std::string_view step = steps.next();
    const RowField* part = field->first();
    for (std::size_t index = 0; part != field->after(); part = part->after(), ++index) {
      if (field->kind == RowField::Kind::kList ? step == std::to_string(index)
          : in_any_case                        ? equal_in_any_case(part->name, step)
                                               : part->name == step) {
        break;
      }
    }
    if (part == field->after()) {
      return nullptr;
    }
    field = part;
  }
  return field;
}

/// A token in one spelling.
std::string identity_of(const Printed& token) {
  if (!token.is_value() ||
      (token.kind == Printed::Kind::kInteger && std::abs(token.number) >= 0x1p53)) {
    return std::string(token.text);
  }
  return token.kind == Printed::Kind::kNull ? "" : fmt::format("{}", token.number);
}

std::string key_of(const Row& row, const std::vector<std::string>& keys, const Side& side) {
  const bool is_table = side.layout.format == Layout::Format::kTable;
  const RowField& root = row.fields[0];
  std::string identity;
  for (const std::string& key : keys) {
    const RowField* field = root.has_parts() ? find_field(root, key, is_table) : &root;
    bool is_found = field != nullptr && root.has_parts();
    if (is_found && !read_whole_printed(field->text, field->point(side.layout.point)) &&
        !field->has_parts() && !field->text.starts_with('(') && !field->text.starts_with('<')) {
      identity.append(field->text);
    } else if (field != nullptr) {
      each_token(*field, {}, side.layout.point, [&](const Trail& trail, const Printed& token) {
        if (root.has_parts() || (token.is_value() && trail.path() == key)) {
          identity.append(identity_of(token)).append(" ");
          is_found = true;
        }
      });
    }
    if (!is_found) {
      throw Error({side.name, row.line}, fmt::format("this row has no `{}` to be matched by", key),
                  "Give --key a column's name, a path, or the word before a printed number.");
    }
    identity += '\0';
  }
  return identity;
}

/// One side's rows that wait for their partners; those of one key in the order read.
using Waiting = std::unordered_map<std::string, std::list<Row>>;

}  // namespace

void align_by_key(RowQueue& reference, RowQueue& actual, const std::array<const Side*, 2>& sides,
                  const std::vector<std::string>& keys, RowJudge& judge, RowTally& tally) {
  const std::array queues{&reference, &actual};
  std::array<Waiting, 2> waiting;
  while (reference.at(0) != nullptr || actual.at(0) != nullptr) {
    for (const std::size_t side : {0, 1}) {
      Row* row = queues[side]->at(0);
      if (row == nullptr) {
        continue;
      }
      const std::string key = key_of(*row, keys, *sides[side]);
      if (const auto partners = waiting[1 - side].find(key); partners != waiting[1 - side].end()) {
        const Row& expected = side == 0 ? *row : partners->second.front();
        const Row& found = side == 0 ? partners->second.front() : *row;
        tally.add(expected, found, judge.judge(expected, found));
        partners->second.pop_front();
        if (partners->second.empty()) {
          waiting[1 - side].erase(partners);
        }
      } else {
        waiting[side][key].push_back(std::move(*row));
      }
      queues[side]->pop();
    }
  }
  for (const std::size_t side : {0, 1}) {
    std::list<Row> unpaired;
    for (auto& [key, rows] : waiting[side]) {
      unpaired.splice(unpaired.end(), rows);
    }
    unpaired.sort([](const Row& first, const Row& second) { return first.line < second.line; });
    for (const Row& row : unpaired) {
      tally.add_unpaired(row, side == 0);
    }
  }
}

}  // namespace gdparity::foreign
