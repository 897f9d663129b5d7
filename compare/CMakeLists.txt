gdparity_folder(compare PUBLIC gdparity::formats)
