#include <chrono>
#include <fstream>
#include <iostream>

#include "gdparity/driver.hpp"
#include "platform.hpp"

namespace gdparity {
namespace {

std::filesystem::path utf8_path(const std::string& text) {
  return std::u8string(text.begin(), text.end());
}

std::string utf8_text(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace

void Driver::answer_file(const std::filesystem::path& requests, std::ostream& answers) {
  using Clock = std::chrono::steady_clock;
  std::ifstream file(requests, std::ios::binary);
  if (!file) {
    throw Error({utf8_text(requests)}, "cannot read the requests", "Check the path.");
  }
  Request request;
  std::string pending;
  Clock::time_point last_flush = Clock::now();
  for (std::string line; std::getline(file, line);) {
    read_request(line, request);
    const Answer result = answer(request);
    write_answer_id(pending, request.id);
    write_answer_body(pending, result);
    pending += '\n';
    // Slow cases are flushed one by one, since gdparity takes silence for a hang.
    const Clock::time_point now = Clock::now();
    if (pending.size() > 1 << 16 || now - last_flush > std::chrono::milliseconds(50)) {
      answers << pending << std::flush;
      pending.clear();
      last_flush = now;
    }
  }
  if (!(answers << pending << kEndOfAnswers << '\n' << std::flush)) {
    throw Error({utf8_text(requests)}, "cannot write the answers", "Is the disk full?");
  }
}

int Driver::run(int argc, const char* const* argv) {
  try {
    if (argc > 1) {
      keep_line_ends_of_output();
      answer_file(first_argument(argv), std::cout);
      return 0;
    }
    for (std::string path; std::getline(std::cin, path);) {
      std::ofstream answers(utf8_path(path + std::string(kAnswersSuffix)), std::ios::binary);
      answer_file(utf8_path(path), answers);
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

}  // namespace gdparity
