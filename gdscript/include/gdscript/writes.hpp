#pragma once

#include <set>

#include <gdscript/rewrite.hpp>
#include <gdscript/types.hpp>

namespace gdparity::gdscript {

/// What tapped scripts call, and the file in the copy where it leaves what they did.
inline constexpr std::string_view kWritesScript = "res://.gdparity/guard/writes.gd";
inline constexpr std::string_view kWritesFile = ".gdparity/writes";

/// A place in a function that reports to kWritesScript.
struct WriteTap {
  /// Each comment gives the node.
  enum class Sort : std::uint8_t {
    kEnter,      ///< A kFunction or kLambda.
    kStatement,  ///< A statement, or the condition of an `if`, `elif` or `while`.
    kRead,       ///< A variable with the fields and elements after it, as in `a.b[c]`.
    kWrite,      ///< A kAssign, kVariable or kFor, or a kCall that changes its receiver.
    kReturn,     ///< A kReturn.
    kDraw,       ///< A kCall.
  };

  Sort sort = Sort::kStatement;
  const Node* node = nullptr;
  /// The declaration of the local or static variable that a read or write starts at, if it does.
  const Node* variable = nullptr;
};

/// Taps on every statement, read, write and draw of a game, which must outlive it.
class WriteTaps {
 public:
  explicit WriteTaps(const Game& game);

  /// Numbers the taps as it goes.
  Pass pass();
  const std::vector<WriteTap>& taps() const { return taps_; }
  const Resolver& resolver() const { return resolver_; }
  /// The text of kWritesScript, which reports the call or tick that follows `skipped` others. At
  /// its end, that tells what each object holds in the `fields`.
  std::string runtime(std::int64_t skipped, const std::set<std::string>& fields) const;

 private:
  friend class WriteTapper;

  Resolver resolver_;
  /// The names of fields that cannot be read without running code.
  std::set<std::string_view> getters_;
  std::vector<WriteTap> taps_;
};

}  // namespace gdparity::gdscript
