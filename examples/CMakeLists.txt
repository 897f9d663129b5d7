add_subdirectory(arena/cpp)
