gdparity_tests(runner LINK gdparity::test_support gdparity::runner NEEDS gdparity tiny-port)
target_include_directories(test_runner PRIVATE ../commands/verify)
