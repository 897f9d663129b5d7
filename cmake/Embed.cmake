# The script behind gdparity_embed. Bytes go in as numbers because MSVC limits a string's length.
file(GLOB_RECURSE files RELATIVE ${folder} ${folder}/*)
set(index 0)
foreach(name IN LISTS files)
  file(READ ${folder}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND arrays "static const char ${function}_${index}[] = {${bytes}0};\n")
  string(APPEND entries "{\"${name}\", {${function}_${index}, sizeof ${function}_${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${output} "#include <map>\n#include <string>\n#include <string_view>\n${arrays}
namespace gdparity::${folder_name} {
const std::map<std::string, std::string_view>& ${function}() {
  static const std::map<std::string, std::string_view> files{${entries}};
  return files;
}
}\n")
