add_executable(flawed-port port/main.cpp)
target_link_libraries(flawed-port PRIVATE gdparity::driver)
gdparity_benchmarks(reports LINK gdparity_workspace gdparity::compare NEEDS gdparity flawed-port)
