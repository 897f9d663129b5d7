# Settings that every target of this project shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GDPARITY_WERROR})
if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # g++ takes the files of a unity build for headers.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # It would spend a tenth of its time on such a unit collecting garbage; this takes more memory.
  if(PROJECT_IS_TOP_LEVEL)
    add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:--param=ggc-min-heapsize=524288>)
  endif()
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# One library from the current folder's src/ and include/. Only the folders that it links are on
# its include path, so an include against the layout fails to build. Its sources are compiled
# together, so the names in their anonymous namespaces must differ.
function(gdparity_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(gdparity_${name} STATIC ${sources})
  add_library(gdparity::${name} ALIAS gdparity_${name})
  set_target_properties(gdparity_${name} PROPERTIES
    EXPORT_NAME ${name} UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(gdparity_${name}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
  target_link_libraries(gdparity_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# For code in which `scripts/bench` finds little time. Below -O1 it must be linked last, or the whole
# program gets that code's copy of a shared template.
function(gdparity_optimise_less target level)
  target_compile_options(${target} PRIVATE
    $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:${level}>
    # With little optimisation g++ sees this in every nested initialiser.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endfunction()

# Compiles the text files under `folder` into `target`, so that the tool is one relocatable file.
# Declare `const std::map<std::string, std::string_view>& <function>()` in the namespace of the
# current folder to read them.
function(gdparity_embed target function folder)
  cmake_path(ABSOLUTE_PATH folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder_name)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} -Dfunction=${function} -Doutput=${output}
            -Dfolder_name=${folder_name} -P ${script})
  target_sources(${target} PRIVATE ${output})
endfunction()
