find_package(fmt REQUIRED)
gdparity_folder(gdscript PUBLIC gdparity::protocol PRIVATE fmt::fmt)
gdparity_embed(gdparity_gdscript engine_api_files data)
gdparity_embed(gdparity_gdscript guard_files ${PROJECT_SOURCE_DIR}/probes/godot/guard)
