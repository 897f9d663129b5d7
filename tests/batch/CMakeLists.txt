find_package(hwy REQUIRED)
gdparity_tests(batch OPTIMIZED LINK gdparity::batch hwy::hwy)
