#pragma once

#include "import/replay.hpp"

namespace gdparity::foreign {

/// A replay's seed, length and id: from its header, the objects around it, or the options.
class ReplaySettings {
 public:
  ReplaySettings(const ReplayRows& recording, const ImportOptions& options)
      : recording_(recording), options_(options) {}

  /// A header or an end line. Throws if it contradicts an earlier one.
  void add_aside(Node aside);
  /// Sets those that are not set yet, and throws if held input lacks one.
  void fill_in(Replay& replay) const;
  void note_what_is_left_out(std::vector<std::string>& notes) const;

 private:
  const Node* find(const std::string& field) const;
  std::optional<std::int64_t> number(const std::string& field, std::string_view option,
                                     std::optional<std::int64_t> given) const;

  const ReplayRows& recording_;
  const ImportOptions& options_;
  std::vector<Node> asides_;
};

}  // namespace gdparity::foreign
