gdparity_folder(workspace PUBLIC gdparity::formats)
target_compile_definitions(gdparity_workspace PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
