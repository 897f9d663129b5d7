gdparity_tests(init LINK gdparity::test_support NEEDS gdparity gdparity_driver arena-port)
