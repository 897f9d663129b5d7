# Builds and installs the library named LIBRARY, from its source in SOURCE, as a static one.
# scripts/get-libraries runs this.
cmake_minimum_required(VERSION 3.25)
project(library LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
foreach(part BUILD_TESTING FMT_OS HWY_ENABLE_CONTRIB HWY_ENABLE_EXAMPLES HWY_ENABLE_TESTS)
  set(${part} OFF CACHE BOOL "")
endforeach()
set(FMT_INSTALL ON CACHE BOOL "")

if(LIBRARY STREQUAL zlib)
  # Its own build needs a file for Windows that Debian leaves out.
  file(GLOB sources ${SOURCE}/*.c)
  add_library(z STATIC ${sources})
  # zlib 1.2 takes today's macOS for the classic one, which had no fdopen.
  target_compile_definitions(z PRIVATE _LARGEFILE64_SOURCE fdopen=fdopen)
  install(TARGETS z)
  install(FILES ${SOURCE}/zlib.h ${SOURCE}/zconf.h TYPE INCLUDE)
elseif(LIBRARY STREQUAL libzstd)
  # Only the half that unpacks.
  file(GLOB sources ${SOURCE}/lib/common/*.c ${SOURCE}/lib/decompress/*.c)
  add_library(zstd STATIC ${sources})
  target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_TRACE)
  install(TARGETS zstd)
  install(FILES ${SOURCE}/lib/zstd.h ${SOURCE}/lib/zstd_errors.h TYPE INCLUDE)
elseif(LIBRARY STREQUAL libuv1)
  # Its own installation holds a shared library too.
  add_subdirectory(${SOURCE} source EXCLUDE_FROM_ALL)
  set_target_properties(uv_a PROPERTIES OUTPUT_NAME uv EXCLUDE_FROM_ALL OFF)
  install(TARGETS uv_a)
  install(DIRECTORY ${SOURCE}/include/ TYPE INCLUDE)
else()
  add_subdirectory(${SOURCE} source)
endif()
