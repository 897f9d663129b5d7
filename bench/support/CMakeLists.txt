gdparity_folder(ratios PUBLIC benchmark::benchmark)
