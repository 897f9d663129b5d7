find_package(fmt REQUIRED)
gdparity_folder(gdscript PUBLIC gdparity::protocol PRIVATE fmt::fmt)
