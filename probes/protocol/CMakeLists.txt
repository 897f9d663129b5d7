gdparity_folder(protocol PUBLIC gdparity::port)
