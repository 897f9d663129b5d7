gdparity_folder(inputs PUBLIC gdparity::formats)
