find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(ZLIB REQUIRED)
find_library(UV_LIBRARY uv REQUIRED)
gdparity_folder(formats
  PUBLIC gdparity::protocol fmt::fmt
  PRIVATE uv nlohmann_json::nlohmann_json OpenSSL::Crypto ZLIB::ZLIB)
gdparity_embed(gdparity_formats addon_files ../probes/godot/addon)
