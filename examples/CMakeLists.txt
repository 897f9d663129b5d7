add_subdirectory(arena/cpp)
# As for the engine's probes: a first verdict is to come soon.
if(NOT GDPARITY_TESTS AND NOT GDPARITY_BENCHMARKS)
  gdparity_optimise_less(arena_driver -Og)
endif()

# The port of the repository's own project.
add_executable(example-port port/main.cpp)
target_link_libraries(example-port PRIVATE arena_driver gdparity::engine_probes)
