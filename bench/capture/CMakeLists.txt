gdparity_benchmarks(capture LINK gdparity_workspace NEEDS gdparity)
