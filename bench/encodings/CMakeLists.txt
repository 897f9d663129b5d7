gdparity_benchmarks(encodings LINK gdparity::port gdparity::runner)
target_compile_definitions(bench_encodings PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
