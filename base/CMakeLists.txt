find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(UV_LIBRARY NAMES uv libuv REQUIRED)
find_path(UV_INCLUDE_DIR uv.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
# A distribution's libfmt is built for its own standard library.
set(fmt fmt::fmt)
if(CMAKE_CXX_FLAGS MATCHES -stdlib=)
  set(fmt fmt::fmt-header-only)
endif()
gdparity_folder(base
  PUBLIC gdparity::protocol ${fmt} Threads::Threads
  PRIVATE ZLIB::ZLIB ${UV_LIBRARY} ${ZSTD_LIBRARY})
target_include_directories(gdparity_base SYSTEM PRIVATE ${UV_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR})
