add_library(gdparity_port INTERFACE)
add_library(gdparity::port ALIAS gdparity_port)
set_target_properties(gdparity_port PROPERTIES EXPORT_NAME port)
target_include_directories(gdparity_port INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(gdparity_port INTERFACE cxx_std_20)
# What a port's own arithmetic needs. Godot never fuses a*b + c, and its integers wrap; g++ 12's
# straight-line vectoriser can delete a narrowing to float32.
target_compile_options(gdparity_port INTERFACE
  "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off;-fwrapv>"
  $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-tree-slp-vectorize>
  $<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/fp:strict>)
# Unoptimised, its templates need more sections than a plain object file of Windows holds.
target_compile_options(gdparity_port INTERFACE
  "$<$<AND:$<PLATFORM_ID:Windows>,$<COMPILE_LANG_AND_ID:CXX,GNU>>:-Wa,-mbig-obj>")
if(GDPARITY_PLACES)
  target_compile_definitions(gdparity_port INTERFACE $<BUILD_INTERFACE:GDPARITY_PLACES=1>)
endif()

if(GDPARITY_BATCH)
  # What is packaged with Highway's code has to carry its licence.
  find_file(GDPARITY_HIGHWAY_LICENSE common-licenses/Apache-2.0 PATH_SUFFIXES share
            DOC "The text of Highway's licence, Apache 2.0")
  add_subdirectory(batch)
  add_subdirectory(c)
  add_subdirectory(csharp)
else()
  include(${PROJECT_SOURCE_DIR}/cmake/Unavailable.cmake)
  gdparity_unavailable(gdparity::batch "install Highway and set GDPARITY_BATCH=ON" GLOBAL)
  gdparity_unavailable(gdparity::c "install Highway and set GDPARITY_BATCH=ON" GLOBAL)
endif()
