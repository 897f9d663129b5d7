gdparity_folder(gdscript PUBLIC gdparity::base)
gdparity_embed(gdparity_gdscript engine_api_files data)
gdparity_embed(gdparity_gdscript guard_files ${PROJECT_SOURCE_DIR}/probes/godot/guard)
gdparity_optimise_less(gdparity_gdscript -O1)
