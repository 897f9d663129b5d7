find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(gdparity ${sources})
target_compile_definitions(gdparity PRIVATE GDPARITY_VERSION="${PROJECT_VERSION}")
target_link_libraries(gdparity PRIVATE CLI11::CLI11 gdparity::verify gdparity::reports)
if(NOT MSVC)
  # CLI11 is slow to optimise. Not -O0: the linker would use its std:: code for the whole tool.
  set_source_files_properties(src/command.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()
