# mine-port is the port of mine/, for the tests of fuzz and of audit. $FLAW plants a mistake in it.
add_executable(mine-port mine/port.cpp)
target_link_libraries(mine-port PRIVATE gdparity::driver gdparity::formats)
target_compile_options(mine-port PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_target_properties(mine-port PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

gdparity_tests(fuzz LINK gdparity::test_support NEEDS gdparity mine-port)
