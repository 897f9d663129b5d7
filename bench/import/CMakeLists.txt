find_package(nlohmann_json REQUIRED)
gdparity_benchmarks(import LINK gdparity::formats gdparity::port nlohmann_json::nlohmann_json)
