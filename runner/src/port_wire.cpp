#include <charconv>

#include "base/text.hpp"
#include "runner/wire.hpp"

namespace gdparity::runner {
namespace {

void write_port_request(std::string& out, std::int64_t id, const Query& query) {
  write_request(out, id, query.operation, query.name, query.seed, query.in, query.state,
                query.lists_draws);
}

std::int64_t read_id(std::string_view line) {
  constexpr std::string_view kStart = "{\"id\":";
  if (line.starts_with(kStart)) {
    std::int64_t id = 0;
    if (std::from_chars(line.data() + kStart.size(), line.data() + line.size(), id).ec ==
        std::errc()) {
      return id;
    }
  }
  try {
    Answer unused;
    return read_answer(line, unused);
  } catch (const Error&) {
    throw Error("wrote a line that is no answer: " + std::string(line.substr(0, 80)));
  }
}

std::optional<Frame> port_frame(std::string_view bytes) {
  const std::size_t end = bytes.find('\n');
  if (end == std::string_view::npos) {
    return std::nullopt;
  }
  // .NET starts a file with a byte order mark, and Windows ends lines with CRLF.
  const std::string_view line = without_byte_order_mark(take_line(bytes));
  return Frame{line == kEndOfAnswers ? std::nullopt : std::optional(read_id(line)), end + 1};
}

Answer decode_port_answer(std::string_view bytes) {
  Answer answer;
  read_answer(without_byte_order_mark(bytes), answer);
  return answer;
}

}  // namespace

const Wire kPortWire{write_port_request, port_frame, decode_port_answer};

}  // namespace gdparity::runner
