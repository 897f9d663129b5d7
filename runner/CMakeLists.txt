find_package(Boost 1.74 REQUIRED COMPONENTS filesystem)
find_package(Threads REQUIRED)
gdparity_folder(runner PUBLIC gdparity::compare Threads::Threads PRIVATE Boost::filesystem)
gdparity_embed(gdparity_runner godot_driver_files ${PROJECT_SOURCE_DIR}/probes/godot/driver)
