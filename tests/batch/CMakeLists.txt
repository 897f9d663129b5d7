find_package(hwy REQUIRED)
gdparity_tests(batch OPTIMIZED LINK portable_support gdparity::batch hwy::hwy)
