find_package(Threads REQUIRED)
gdparity_folder(runner PUBLIC gdparity::compare Threads::Threads PRIVATE uv)
gdparity_embed(gdparity_runner godot_driver_files ${PROJECT_SOURCE_DIR}/probes/godot/driver)
gdparity_embed(gdparity_runner godot_survey_files ${PROJECT_SOURCE_DIR}/probes/godot/survey)
gdparity_embed(gdparity_runner template_files ${PROJECT_SOURCE_DIR}/probes/templates)
set_source_files_properties(src/init/port_files.cpp PROPERTIES
  COMPILE_DEFINITIONS GDPARITY_VERSION="${PROJECT_VERSION}")
