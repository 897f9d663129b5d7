gdparity_tests(gdscript LINK gdparity::test_support gdparity::gdscript)
