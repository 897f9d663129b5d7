find_package(hwy REQUIRED)
gdparity_benchmarks(math LINK gdparity::batch hwy::hwy)
# The scalar targets are for a build with fused multiply-add, which x86-64 has to ask for.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  set_source_files_properties(functions.cpp PROPERTIES COMPILE_OPTIONS -mfma)
endif()
