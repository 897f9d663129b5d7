gdparity_folder(test_support PUBLIC gdparity::compare GTest::gmock)
target_compile_definitions(gdparity_test_support PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")

add_executable(steps steps.cpp)
target_include_directories(steps PRIVATE include)
target_link_libraries(steps PRIVATE gdparity::base)
set_target_properties(steps PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(gdparity_test_support steps)
if(NOT MSVC)
  target_compile_options(gdparity_test_support PRIVATE -O0)
  target_compile_options(steps PRIVATE -O0)
endif()
