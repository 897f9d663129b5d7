find_package(GTest REQUIRED)
include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# One program, test_<name>, from the current folder's test_*.cpp, which are compiled together.
# Those that need the command get the label `command`. Tests of the tool are compiled
# without optimisation, which halves their build time; OPTIMIZED keeps it for the numerics.
function(gdparity_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIMIZED" "" "LINK;NEEDS")
  file(GLOB sources CONFIGURE_DEPENDS test_*.cpp)
  add_executable(test_${name} ${sources})
  set_target_properties(test_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(test_${name} PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  if(NOT arg_OPTIMIZED AND NOT MSVC)
    target_compile_options(test_${name} PRIVATE -O0)
  endif()
  set(label library)
  if(gdparity IN_LIST arg_NEEDS)
    set(label command)
  endif()
  if(arg_NEEDS)
    add_dependencies(test_${name} ${arg_NEEDS})
  endif()
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES TEST_PREFIX ${name}. PROPERTIES LABELS ${label})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt commands/*/CMakeLists.txt)
# These are for this machine alone: they build programs, or link what is not cross-built.
if(CMAKE_CROSSCOMPILING)
  list(FILTER folders EXCLUDE REGEX "/(batch|package|parsers|port|portable|sweep)/CMakeLists.txt")
endif()
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
