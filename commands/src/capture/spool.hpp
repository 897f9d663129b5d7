#pragma once

#include <set>

#include "formats/project.hpp"
#include "init/survey.hpp"

// What a game writes while it is captured. It lies in the project until its calls are taken in.
namespace gdparity::commands::capturing {

struct RealCall {
  ChosenCase inputs;
  /// Else it was read at a new line, and what the call had changed by then may be as it left it.
  bool is_read_at_start = true;
};

/// How often each reason came up for each function, with the first detail.
class Drops {
 public:
  void add(const std::string& function, const Reason& reason);
  /// Leaves the other empty.
  void take(Drops& other);

  std::map<std::pair<std::string, std::string>, std::pair<std::size_t, std::string>> counts;
};

inline constexpr char kReasonOfSize[] = "too large";

struct Spooled {
  /// By their functions' ids.
  std::map<std::string, std::vector<RealCall>> calls;
  std::set<std::uint32_t> marks;
  /// What the guards said.
  std::vector<std::string> stops;
  Drops drops;
};

/// Makes a new one in the folder.
fs::path start_spool(const fs::path& folder);
/// Oldest first.
std::vector<fs::path> spools_in(const fs::path& folder);

/// Reads the whole records from `offset` on, and returns where they end.
std::size_t read_spool(const fs::path& file, std::size_t offset, Spooled& spooled);

}  // namespace gdparity::commands::capturing
