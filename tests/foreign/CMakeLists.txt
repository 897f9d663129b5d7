gdparity_tests(foreign LINK gdparity::test_support gdparity::foreign NEEDS gdparity arena-port)
target_include_directories(test_foreign PRIVATE ../compare)
