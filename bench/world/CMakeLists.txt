find_package(hwy REQUIRED)
gdparity_benchmarks(world LINK gdparity::batch hwy::hwy gdparity_workspace)
