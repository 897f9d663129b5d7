# tiny-port is the port of tiny/, for the tests of fuzz and of audit. $FLAW plants a mistake in it.
add_executable(tiny-port tiny/port.cpp)
target_link_libraries(tiny-port PRIVATE gdparity::driver gdparity::formats)
target_compile_options(tiny-port PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_target_properties(tiny-port PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

gdparity_tests(fuzz LINK gdparity::test_support NEEDS gdparity tiny-port)
