#pragma once

#include <map>

#include "formats/function_map.hpp"
#include "formats/lock.hpp"

// Which marks each case of a reference reached. Its file names them within their functions.
namespace gdparity::inline formats {

inline constexpr std::string_view kCoverageFolder = "gdparity.coverage";
/// Within the folder of references.
std::string coverage_file(const std::string& name);

/// Marks of a FunctionMap, ascending.
using MarkSet = std::vector<std::uint32_t>;
/// The cases, counted from 1, by what they reached. A scenario is one case.
using CasesByMarks = std::map<MarkSet, std::vector<std::uint32_t>>;

/// Adds the marks that a scenario's next tick reached.
void unite(MarkSet& marks, const MarkSet& more);

void write_reached_marks(const fs::path& file, const LockEntry& reference, const FunctionMap& map,
                         const CasesByMarks& cases);

class ReachedMarksReader {
 public:
  /// Throws if the file is missing or damaged, or belongs to another recording or other functions.
  ReachedMarksReader(const fs::path& file, const LockEntry& reference,
                     const std::map<std::string, const MappedFunction*>& functions);

  const MarkSet& of_all() const { return all_; }
  /// It reads the rest of the file.
  CasesByMarks by_marks();

 private:
  MarkSet marks_in(const std::string& digits) const;

  LineReader lines_;
  /// The mark that each digit stands for.
  std::vector<std::uint32_t> columns_;
  MarkSet all_;
};

}  // namespace gdparity::inline formats
