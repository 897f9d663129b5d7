find_package(simdjson REQUIRED)
gdparity_benchmarks(compare LINK gdparity::compare simdjson::simdjson NEEDS gdparity)
target_compile_definitions(bench_compare PRIVATE TOOL="$<TARGET_FILE:gdparity>")
