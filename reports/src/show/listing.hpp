#pragma once

#include "reports/show.hpp"
#include "text.hpp"

namespace gdparity::reports {

/// The output of `show`: printable lines, and lists that stop at a limit and count the rest.
class Listing {
 public:
  Listing(TextSink write, std::uint64_t limit) : write_(std::move(write)), limit_(limit) {}

  void line(std::string_view text);
  /// A line for each number, text and vector in a value, as `path = value`.
  void leaves(const Value& value, const std::string& path, std::string_view indent = "  ");
  /// Lines in columns, as one list.
  void table(std::vector<Cells> rows, std::string_view noun);

  /// Counts an entry of the current list, and says whether it is still to be shown.
  bool admits() { return ++entries_ <= limit_ || limit_ == 0; }
  void end_list(std::string_view noun);

  void flush();

 private:
  void append(std::string_view printable_text);

  TextSink write_;
  std::uint64_t limit_;
  std::uint64_t entries_ = 0;
  std::string text_;
};

/// Where a reference comes from: "engine 4.6.3.stable".
std::string source_text(const Value& source);

void show_dump(const fs::path& file, Listing& out);
void show_captured(const fs::path& file, Listing& out);
void show_trace(const fs::path& trace, const std::string& name, const ShowOptions& options,
                Listing& out);
void show_scenarios(const fs::path& file, Listing& out);
void show_project(const fs::path& file, Listing& out);
void show_lock(const fs::path& file, Listing& out);
void show_gate(const fs::path& file, Listing& out);

}  // namespace gdparity::reports
