# planted-arena is a copy of the example's port in which each mistake of planted/mistakes.cmake
# stands beside the right code. $ARENA_MISTAKE chooses one at run time.
set(port ${PROJECT_SOURCE_DIR}/examples/arena/cpp)
set(copy ${CMAKE_CURRENT_BINARY_DIR}/planted)
file(GLOB_RECURSE originals CONFIGURE_DEPENDS ${port}/*.cpp ${port}/*.hpp)
add_custom_command(OUTPUT ${copy}/all.cpp VERBATIM
  DEPENDS ${originals} planted/plant.cmake planted/mistakes.cmake
  COMMAND ${CMAKE_COMMAND} -Dport=${port} -Dcopy=${copy}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/planted/plant.cmake)
get_target_property(port_build arena_rules BINARY_DIR)
add_executable(planted-arena ${copy}/all.cpp ${port_build}/behaviour_files.cpp)
target_include_directories(planted-arena PRIVATE planted ${copy}/rules/include ${copy}/driver/include)
target_link_libraries(planted-arena PRIVATE gdparity::driver)
target_compile_options(planted-arena PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_target_properties(planted-arena PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

gdparity_tests(arena LINK gdparity::test_support NEEDS gdparity arena-port planted-arena)
