gdparity_tests(verify LINK gdparity::test_support gdparity::compare NEEDS gdparity tiny-port)
