gdparity_tests(parsers LINK gdparity::test_support gdparity::foreign)
target_sources(test_parsers PRIVATE parsers.cpp)

# For scripts/fuzz-parsers.
add_executable(fuzz-parsers EXCLUDE_FROM_ALL fuzz.cpp parsers.cpp)
target_link_libraries(fuzz-parsers PRIVATE gdparity::foreign)
target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)

foreach(program test_parsers fuzz-parsers)
  target_sources(${program} PRIVATE gdscript.cpp)
  target_link_libraries(${program} PRIVATE gdparity::gdscript)
endforeach()
