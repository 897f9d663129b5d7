gdparity_tests(runner LINK gdparity::test_support gdparity::runner NEEDS gdparity tiny-port)
