# What scripts/matrix builds for each target: the port driver and a digest of gd::portable.
cmake_minimum_required(VERSION 3.25)
project(matrix LANGUAGES CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(GDPARITY_EXAMPLES ON)
add_subdirectory(../../.. gdparity)

add_executable(portable-digest digest.cpp)
target_link_libraries(portable-digest PRIVATE gdparity::port)
