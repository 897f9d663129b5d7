gdparity_tests(formats LINK gdparity::test_support NEEDS gdparity tiny-port)
