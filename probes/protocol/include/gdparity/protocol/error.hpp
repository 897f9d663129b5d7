#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace gdparity {

/// Where in a user's file something stands. Lines count from 1; 0 means the whole file.
struct Place {
  std::string file;
  std::size_t line = 0;

  std::string text() const;
};

/// Something that stops the work. `what()` reads "file:line: problem. Cure."
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& problem, const std::string& cure = {});
  Error(Place place, std::string problem, std::string cure = {});

  const Place& place() const { return place_; }
  const std::string& problem() const { return problem_; }
  const std::string& cure() const { return cure_; }

 private:
  Place place_;
  std::string problem_;
  std::string cure_;
};

}  // namespace gdparity
