#include "formats/file_digests.hpp"

#include "base/sha256.hpp"

namespace gdparity::inline formats {
namespace {

/// Tells text whose every line ends in CRLF from binaries and from text with other line ends.
class CrlfDetector {
 public:
  void add(std::string_view block) {
    for (std::size_t at = 0; at < block.size() && is_possible_; ++at) {
      const auto byte = static_cast<unsigned char>(block[at]);
      const bool is_binary = byte < ' ' && (byte < '\t' || byte > '\r');
      is_possible_ = !is_binary && (byte == '\n') == follows_return_;
      follows_return_ = byte == '\r';
      has_return_ = has_return_ || follows_return_;
    }
  }
  bool is_crlf_text() const { return is_possible_ && has_return_ && !follows_return_; }

 private:
  bool is_possible_ = true;
  bool follows_return_ = false;
  bool has_return_ = false;
};

/// Follows a script or a text resource. Godot keeps a line end within a string as it is written.
class StringTracker {
 public:
  explicit StringTracker(bool is_script) : is_script_(is_script) {}

  bool is_in_string() const { return quote_ != 0; }
  void add(char character) {
    if (is_escaped_) {
      is_escaped_ = false;
    } else if (is_in_comment_) {
      is_in_comment_ = character != '\n';
    } else if (quote_ != 0) {
      add_to_string(character);
      return;
    } else if (character == '"' || (is_script_ && character == '\'')) {
      quote_ = character;
      is_triple_ = is_script_ && character == just_emptied_;
      is_empty_ = !is_triple_;
      closers_ = 0;
    } else {
      is_in_comment_ = character == (is_script_ ? '#' : ';');
    }
    just_emptied_ = 0;
  }

 private:
  void add_to_string(char character) {
    is_escaped_ = character == '\\';
    closers_ = character == quote_ ? closers_ + 1 : 0;
    if (closers_ == (is_triple_ ? 3 : 1)) {
      just_emptied_ = is_empty_ ? quote_ : '\0';
      quote_ = 0;
    }
    is_empty_ = false;
  }

  bool is_script_;
  char quote_ = 0;
  /// The quote of an empty string that has just ended: one more opens a triple-quoted string.
  char just_emptied_ = 0;
  int closers_ = 0;
  bool is_triple_ = false;
  bool is_empty_ = false;
  bool is_escaped_ = false;
  bool is_in_comment_ = false;
};

std::string digest_with_line_feeds(const fs::path& file) {
  const fs::path extension = file.extension();
  const bool has_strings = extension == ".gd" || extension == ".tres" || extension == ".tscn";
  StringTracker strings(extension == ".gd");
  gd::Sha256Context hash;
  std::string kept;
  each_block(file, [&](std::string_view block) {
    kept.clear();
    for (const char character : block) {
      if (character != '\r' || strings.is_in_string()) {
        kept += character;
      }
      if (has_strings) {
        strings.add(character);
      }
    }
    hash.update(kept);
  });
  return gd::hex_encode(hash.finish());
}

}  // namespace

std::string content_digest(const fs::path& file) {
  gd::Sha256Context hash;
  CrlfDetector detector;
  each_block(file, [&](std::string_view block) {
    hash.update(block);
    detector.add(block);
  });
  return (detector.is_crlf_text() ? digest_with_line_feeds(file) : gd::hex_encode(hash.finish()))
      .substr(0, kShortDigestSize);
}

}  // namespace gdparity::inline formats
