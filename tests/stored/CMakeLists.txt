gdparity_tests(stored LINK gdparity::test_support NEEDS gdparity tiny-port)
