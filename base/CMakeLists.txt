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

if(WIN32)
  target_compile_definitions(gdparity_base PUBLIC NOMINMAX WIN32_LEAN_AND_MEAN)
  target_link_libraries(gdparity_base PRIVATE dbghelp iphlpapi psapi userenv winmm ws2_32)
  # With this manifest a program's arguments, variables and narrow paths are all UTF-8.
  set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/windows/utf8.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
  target_sources(gdparity_base INTERFACE
    $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${manifest}>)
  # The limits on nesting are made for a stack of this size.
  target_link_options(gdparity_base INTERFACE
    $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack$<COMMA>8388608>)
endif()
