gdparity_tests(capture LINK gdparity::test_support NEEDS gdparity gdparity_driver)
