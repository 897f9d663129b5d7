gdparity_benchmarks(gdscript LINK gdparity::gdscript)
target_compile_definitions(bench_gdscript PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
