gdparity_folder(commands PUBLIC gdparity::foreign gdparity::inputs gdparity::runner)
gdparity_embed(gdparity_commands godot_survey_files ${PROJECT_SOURCE_DIR}/probes/godot/survey)
gdparity_embed(gdparity_commands template_files ${PROJECT_SOURCE_DIR}/probes/templates)
target_compile_definitions(gdparity_commands PRIVATE GDPARITY_VERSION="${PROJECT_VERSION}")
