gdparity_folder(verify PUBLIC gdparity::runner)
