gdparity_folder(foreign PUBLIC gdparity::compare)
gdparity_embed(gdparity_foreign addon_files ${PROJECT_SOURCE_DIR}/probes/godot/addon)
# In a large unit g++ stops inlining before it comes to an import's inner loops.
target_compile_options(gdparity_foreign PRIVATE
  $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:--param=large-unit-insns=400000>)
