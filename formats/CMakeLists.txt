find_package(nlohmann_json REQUIRED)
gdparity_folder(formats PUBLIC gdparity::base PRIVATE nlohmann_json::nlohmann_json)
