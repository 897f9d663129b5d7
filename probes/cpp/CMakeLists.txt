gdparity_folder(driver PUBLIC gdparity::protocol)
