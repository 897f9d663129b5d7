# The port reads the original's own behaviour scripts. They are compiled in, as string literals.
file(GLOB scripts CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/../godot/behaviours/*.monster)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
set(entries "")
foreach(script IN LISTS scripts)
  cmake_path(GET script FILENAME name)
  file(READ ${script} text)
  string(APPEND entries "{\"${name}\", R\"monster(${text})monster\"},\n")
endforeach()
configure_file(rules/behaviour_files.cpp.in behaviour_files.cpp @ONLY)

file(GLOB rules CONFIGURE_DEPENDS rules/src/*.cpp)
add_library(arena_rules STATIC ${rules} ${CMAKE_CURRENT_BINARY_DIR}/behaviour_files.cpp)
set_target_properties(arena_rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(arena_rules PUBLIC rules/include)
target_link_libraries(arena_rules PUBLIC gdparity::port)

add_library(arena_driver STATIC driver/src/register.cpp driver/src/snapshots.cpp)
set_target_properties(arena_driver PROPERTIES UNITY_BUILD ON)
target_include_directories(arena_driver PUBLIC driver/include)
target_link_libraries(arena_driver PUBLIC gdparity::driver PRIVATE arena_rules)

add_executable(arena-port driver/src/main.cpp)
target_link_libraries(arena-port PRIVATE arena_driver)
