# The program behind scripts/engine-sweep.
add_executable(engine-sweep main.cpp)
target_link_libraries(engine-sweep PRIVATE gdparity::inputs gdparity::runner gdparity::engine_probes)
