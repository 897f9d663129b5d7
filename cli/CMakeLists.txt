find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(gdparity ${sources})
set_target_properties(gdparity PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(gdparity PRIVATE GDPARITY_VERSION="${PROJECT_VERSION}")
# The engine's probes may be unoptimised. They come last, so that the linker takes another folder's
# copy of a shared template.
set(folders commands reports foreign inputs runner gdscript compare formats base protocol engine_probes)
list(TRANSFORM folders PREPEND gdparity::)
target_link_libraries(gdparity PRIVATE CLI11::CLI11 ${folders})
gdparity_optimise_less(gdparity -O1)
