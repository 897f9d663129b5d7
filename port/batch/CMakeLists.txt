find_package(hwy 1.0 REQUIRED)
gdparity_folder(batch PUBLIC gdparity::port PRIVATE hwy::hwy)
set_target_properties(gdparity_batch PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
