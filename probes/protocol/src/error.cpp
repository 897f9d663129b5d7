#include "gdparity/protocol/error.hpp"

#include <utility>

namespace gdparity {

std::string Place::text() const { return line == 0 ? file : file + ':' + std::to_string(line); }

Error::Error(const std::string& problem, const std::string& cure) : Error(Place{}, problem, cure) {}

Error::Error(Place place, std::string problem, std::string cure)
    : runtime_error((place.file.empty() ? "" : place.text() + ": ") + problem +
                    (cure.empty() ? "" : ". " + cure)),
      place_(std::move(place)),
      problem_(std::move(problem)),
      cure_(std::move(cure)) {}

}  // namespace gdparity
