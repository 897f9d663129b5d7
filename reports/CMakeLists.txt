gdparity_folder(reports PUBLIC gdparity::formats)
