gdparity_tests(compare LINK gdparity::compare gdparity::test_support NEEDS gdparity)
