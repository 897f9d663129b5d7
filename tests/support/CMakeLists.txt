gdparity_folder(test_support PUBLIC gdparity::compare GTest::gmock)
target_compile_definitions(gdparity_test_support PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
