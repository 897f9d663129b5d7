find_package(nlohmann_json REQUIRED)
gdparity_benchmarks(import LINK gdparity::foreign gdparity::port nlohmann_json::nlohmann_json)
target_compile_definitions(bench_import PRIVATE GET_GODOT="${PROJECT_SOURCE_DIR}/scripts/get-godot")
