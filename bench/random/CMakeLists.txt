find_package(hwy REQUIRED)
gdparity_benchmarks(random LINK gdparity::batch hwy::hwy)
