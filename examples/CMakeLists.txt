add_subdirectory(arena/cpp)

# The port of the repository's own project.
add_executable(example-port port/main.cpp)
target_link_libraries(example-port PRIVATE arena_driver gdparity::engine_probes)
