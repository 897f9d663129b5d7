add_executable(flawed-port port/main.cpp)
target_link_libraries(flawed-port PRIVATE gdparity::driver)
gdparity_benchmarks(reports LINK gdparity::formats NEEDS gdparity flawed-port)
target_compile_definitions(bench_reports PRIVATE
  TOOL="$<TARGET_FILE:gdparity>" PORT="$<TARGET_FILE:flawed-port>"
  GET_GODOT="${PROJECT_SOURCE_DIR}/scripts/get-godot")
