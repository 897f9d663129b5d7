gdparity_tests(verify LINK gdparity::test_support NEEDS gdparity tiny-port)
