gdparity_benchmarks(arena LINK arena_rules gdparity::runner)
target_compile_definitions(bench_arena PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
