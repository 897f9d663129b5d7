add_library(gdparity_port INTERFACE)
add_library(gdparity::port ALIAS gdparity_port)
set_target_properties(gdparity_port PROPERTIES EXPORT_NAME port)
target_include_directories(gdparity_port INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(gdparity_port INTERFACE cxx_std_20)
# Godot never fuses a*b + c, so a port's own arithmetic must not either.
target_compile_options(gdparity_port INTERFACE
  $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>
  $<$<CXX_COMPILER_ID:MSVC>:/fp:strict>)

if(GDPARITY_BATCH)
  add_subdirectory(batch)
endif()
