gdparity_tests(import LINK gdparity::test_support gdparity::port NEEDS gdparity arena-port)
