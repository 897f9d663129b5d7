add_executable(wide-port port/main.cpp)
target_link_libraries(wide-port PRIVATE gdparity::driver)
gdparity_benchmarks(verify LINK gdparity_workspace NEEDS gdparity example-port wide-port)
