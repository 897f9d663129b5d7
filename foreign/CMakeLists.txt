gdparity_folder(foreign PUBLIC gdparity::compare)
gdparity_embed(gdparity_foreign addon_files ${PROJECT_SOURCE_DIR}/probes/godot/addon)
# In a large unit g++ stops inlining before it comes to an import's inner loops, which costs a quarter
# of their speed. It inlines less at -O2 too.
set_source_files_properties(src/import/godot_text.cpp src/import/log_line.cpp
  src/import/log_values.cpp
  src/import/state_log.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O3>)
