file(GLOB table CONFIGURE_DEPENDS table/*.txt generate/*.cmake)
set(output ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(
  OUTPUT functions.cpp ${output}/include/gdparity/godot_functions.h Generated.cs print_constants.cpp
  COMMAND ${CMAKE_COMMAND} -Doutput=${output} -P ${CMAKE_CURRENT_SOURCE_DIR}/generate/generate.cmake
  DEPENDS ${table} VERBATIM)

add_library(gdparity_c SHARED ${output}/functions.cpp src/composite_hash.cpp)
add_library(gdparity::c ALIAS gdparity_c)
target_include_directories(gdparity_c PRIVATE src PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${output}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(gdparity_c PRIVATE gdparity::batch)
# zig's linker lacks this option.
if(NOT GDPARITY_TARGET)
  target_link_options(gdparity_c PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>")
endif()
target_compile_options(gdparity_c PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
  $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-math-errno>)
# Godot never fuses a*b + c, and its integers wrap.
target_compile_options(gdparity_c INTERFACE
  "$<$<COMPILE_LANG_AND_ID:C,GNU,Clang,AppleClang>:-ffp-contract=off;-fwrapv>"
  $<TARGET_PROPERTY:gdparity_port,INTERFACE_COMPILE_OPTIONS>)
# The NuGet package puts Highway's library beside this one.
set_target_properties(gdparity_c PROPERTIES EXPORT_NAME c CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON BUILD_RPATH $ORIGIN INSTALL_RPATH $ORIGIN)
# .NET looks for no lib prefix on Windows.
if(WIN32)
  set_target_properties(gdparity_c PROPERTIES PREFIX "")
endif()

add_executable(gdparity_print_constants EXCLUDE_FROM_ALL ${output}/print_constants.cpp)
target_include_directories(gdparity_print_constants PRIVATE src)
target_link_libraries(gdparity_print_constants PRIVATE gdparity::c)
gdparity_optimise_less(gdparity_print_constants -O0)
