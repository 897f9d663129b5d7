# A user's project for scripts/check-packages, which adds the arena's godot/ and csharp/.
cmake_minimum_required(VERSION 3.25)
project(game CXX)
find_package(gdparity 0.1 REQUIRED)
add_executable(port port.cpp)
target_link_libraries(port PRIVATE gdparity::driver)
