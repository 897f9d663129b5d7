#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "formats/document.hpp"
#include "formats/dump.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {

/// Builds Nodes from nlohmann's events. The library tells no positions, so the stream is asked.
class DocumentBuilder {
 public:
  explicit DocumentBuilder(const fs::path& path)
      : stream_(read_file(path)), file_(std::make_shared<std::string>(path.string())) {}

  Node build() {
    nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    return std::move(root_).value();
  }

  bool null() { return add({}); }
  bool boolean(bool flag) { return add(flag); }
  bool number_integer(std::int64_t number) { return add(number); }
  bool number_unsigned(std::uint64_t number) { return add_word(std::to_string(number)); }
  // The library turns an integer that is too large into a float; the text shows which it was.
  bool number_float(double /*number*/, const std::string& text) { return add_word(text); }
  bool string(std::string& text) { return add(std::move(text)); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Node::Shape::kObject); }
  bool start_array(std::size_t /*size*/) { return open(Node::Shape::kArray); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& text) {
    if (!open_.back().keys.insert(text).second) {
      throw repeated_key(text, {*file_, line()});
    }
    key_ = std::move(text);
    return true;
  }

  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) {
    const std::string_view message = error.what();
    const std::size_t detail = message.find(" - ");
    fail(fmt::format("this is not JSON: {}",
                     message.substr(detail == message.npos ? 0 : detail + 3, 160)),
         "Look for a missing or extra comma, quote or bracket here or just above.");
  }

 private:
  struct Open {
    /// Its parent gets no other child while it is open, so it stays in place.
    Node* node;
    std::set<std::string> keys;
  };

  /// The line of the latest token. After a number the parser has read one character more.
  std::size_t line() {
    const auto read =
        static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (const std::string_view text = stream_.view(); counted_ + 1 < read; ++counted_) {
      line_ += text[counted_] == '\n' ? 1 : 0;
    }
    return line_;
  }

  [[noreturn]] void fail(const std::string& problem, const std::string& cure) {
    throw Error({*file_, line()}, problem, cure);
  }

  Node& put(Node::Shape shape, Value scalar = {}) {
    Node node(file_, line(), shape, std::move(scalar));
    return open_.empty() ? root_.emplace(std::move(node))
                         : open_.back().node->add(std::move(node), std::exchange(key_, {}));
  }

  bool add(Value scalar) {
    put(Node::Shape::kScalar, std::move(scalar));
    return true;
  }

  bool add_word(const std::string& word) {
    try {
      return add(decode_word(word));
    } catch (const Error& error) {
      fail(error.problem(), error.cure());
    }
  }

  bool open(Node::Shape shape) {
    if (open_.size() >= kMaxNesting) {
      fail(fmt::format("values nest more than {} deep", kMaxNesting), "Flatten the data.");
    }
    open_.push_back({&put(shape), {}});
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  std::istringstream stream_;
  std::shared_ptr<const std::string> file_;
  std::optional<Node> root_;
  std::vector<Open> open_;
  std::string key_;
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
};

Node Node::read(const fs::path& path) { return DocumentBuilder(path).build(); }

}  // namespace gdparity::inline formats
