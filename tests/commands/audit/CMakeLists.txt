gdparity_tests(audit LINK gdparity::test_support NEEDS gdparity mine-port arena-port)
target_include_directories(test_audit PRIVATE .. ../..)
