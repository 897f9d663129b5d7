gdparity_tests(base LINK gdparity::test_support)
