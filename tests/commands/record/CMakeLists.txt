gdparity_tests(record LINK gdparity::test_support gdparity::runner NEEDS gdparity tiny-port)
