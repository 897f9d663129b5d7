#include <cmath>
#include <fstream>
#include <iostream>

#include "mistake.hpp"

namespace {

/// The line for one request. Faults strike the one case whose attack is 1000.
std::string answer_text(gdparity::Driver& driver, const gdparity::Request& request) {
  gdparity::Answer answer = driver.answer(request);
  if (request.operation == gdparity::Operation::kLibm && makes("other-libm")) {
    gdparity::Value& first = answer.out.as_array().front();
    first = std::nextafter(first.as_float(), 0.0);
  }
  if (request.operation == gdparity::Operation::kLibm && makes("no-libm")) {
    answer.error = "not implemented";
  }
  if (makes("no-hash")) {
    answer.hash.reset();
  }
  const bool is_struck = request.name == "math.damage" && request.in[0].as_int() == 1000;
  if ((is_struck && makes("half-stub")) || (request.name == "math.damage" && makes("stub"))) {
    answer = {.error = "not written", .absent = true};
  }
  std::string line;
  gdparity::write_answer_id(line, request.id + (is_struck && makes("wrong-id") ? 1 : 0));
  gdparity::write_answer_body(line, answer);
  if (makes("respelled")) {
    return "{ " + line.substr(1) + "\r\n";
  }
  line += '\n';
  if (is_struck && makes("twice")) {
    return line + line;
  }
  if (is_struck && makes("cut-line")) {
    return line.substr(0, line.size() - 2) + '\n';
  }
  if (is_struck && makes("garbage")) {
    return "\x01 so much for JSON\n";
  }
  return is_struck && makes("silent") ? "" : line;
}

}  // namespace

int serve_badly(gdparity::Driver& driver) {
  for (std::string path; std::getline(std::cin, path);) {
    std::ifstream requests(path);
    std::vector<std::string> lines;
    gdparity::Request request;
    for (std::string line; std::getline(requests, line);) {
      gdparity::read_request(line, request);
      lines.push_back(answer_text(driver, request));
      if (makes("swapped") && request.name == "math.push" && lines.size() == 4) {
        std::swap(lines[2], lines[3]);
      }
      if (const char* log = std::getenv("REQUEST_LOG")) {
        std::ofstream(log, std::ios::app) << line + '\n';
      }
    }
    std::ofstream answers(path + ".answers");
    for (const std::string& line : lines) {
      answers << line;
    }
    answers << "end\n";
  }
  return 0;
}
