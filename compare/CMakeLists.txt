find_package(Threads REQUIRED)
gdparity_folder(compare PUBLIC gdparity::formats PRIVATE Threads::Threads)
