gdparity_folder(foreign PUBLIC gdparity::compare)
gdparity_embed(gdparity_foreign addon_files ${PROJECT_SOURCE_DIR}/probes/godot/addon)
