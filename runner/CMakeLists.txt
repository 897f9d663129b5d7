gdparity_folder(runner PUBLIC gdparity::compare gdparity::gdscript)
gdparity_embed(gdparity_runner godot_driver_files ${PROJECT_SOURCE_DIR}/probes/godot/driver)
