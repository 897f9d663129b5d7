gdparity_tests(inputs LINK gdparity::test_support gdparity::inputs gdparity::runner)
