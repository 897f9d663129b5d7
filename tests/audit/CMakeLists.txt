gdparity_tests(audit LINK gdparity::test_support NEEDS gdparity tiny-port arena-port)
target_include_directories(test_audit PRIVATE ..)
