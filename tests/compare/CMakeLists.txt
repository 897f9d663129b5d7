gdparity_tests(compare LINK gdparity::foreign gdparity::test_support NEEDS gdparity)
