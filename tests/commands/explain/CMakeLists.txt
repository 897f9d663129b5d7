# camp-port is a port of camp/ that is wrong throughout. Its rules are libraries of their own, of
# which one has places, as with -DGDPARITY_PLACES=ON, and one is built as for shipping.
add_library(camp_rules STATIC camp/rules.cpp)
target_compile_definitions(camp_rules PRIVATE GDPARITY_PLACES=1)
add_library(camp_shipped STATIC camp/shipped.cpp)
target_compile_definitions(camp_shipped PRIVATE NDEBUG)
add_executable(camp-port camp/port.cpp)
target_link_libraries(camp_rules PUBLIC gdparity::port)
target_link_libraries(camp_shipped PUBLIC gdparity::port)
target_link_libraries(camp-port PRIVATE camp_rules camp_shipped gdparity::driver)
target_compile_options(camp-port PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_target_properties(camp-port PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

gdparity_tests(explain LINK gdparity::test_support NEEDS gdparity camp-port)
