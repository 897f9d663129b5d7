gdparity_tests(parsers LINK gdparity::test_support gdparity::foreign gdparity::runner)
target_sources(test_parsers PRIVATE parsers.cpp)

# For scripts/fuzz-parsers. Of the runner it needs one file, and not the process library.
add_executable(fuzz-parsers EXCLUDE_FROM_ALL fuzz.cpp parsers.cpp
               ${PROJECT_SOURCE_DIR}/runner/src/variant_bytes.cpp)
target_include_directories(fuzz-parsers PRIVATE ${PROJECT_SOURCE_DIR}/runner/include)
target_link_libraries(fuzz-parsers PRIVATE gdparity::foreign)
target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)

foreach(program test_parsers fuzz-parsers)
  target_sources(${program} PRIVATE gdscript.cpp)
  target_link_libraries(${program} PRIVATE gdparity::gdscript)
endforeach()
