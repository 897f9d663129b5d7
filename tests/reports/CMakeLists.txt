gdparity_tests(reports LINK gdparity::reports gdparity::test_support NEEDS gdparity arena-port)
