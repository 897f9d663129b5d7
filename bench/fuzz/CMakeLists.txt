gdparity_benchmarks(fuzz LINK gdparity::commands NEEDS example-port)
target_compile_definitions(bench_fuzz PRIVATE
  PORT="$<TARGET_FILE:example-port>" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
