find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(ZLIB REQUIRED)
find_package(Boost 1.74 REQUIRED)
gdparity_folder(formats
  PUBLIC gdparity::protocol fmt::fmt
  PRIVATE Boost::headers nlohmann_json::nlohmann_json OpenSSL::Crypto ZLIB::ZLIB)
gdparity_embed(gdparity_formats addon_files ../probes/godot/addon)
