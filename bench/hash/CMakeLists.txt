gdparity_benchmarks(hash LINK gdparity::port)
