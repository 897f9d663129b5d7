gdparity_benchmarks(csharp LINK gdparity::c gdparity::formats NEEDS gdparity)
target_compile_definitions(bench_csharp PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
