find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(gdparity ${sources})
target_compile_definitions(gdparity PRIVATE GDPARITY_VERSION="${PROJECT_VERSION}")
target_link_libraries(gdparity PRIVATE CLI11::CLI11 gdparity::verify gdparity::reports)
if(NOT MSVC)
  # Parsing a command line takes no time, and optimising CLI11 takes a minute.
  set_source_files_properties(src/command.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
