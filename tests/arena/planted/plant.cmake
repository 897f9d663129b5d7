# Copies the port from ${port} to ${copy}, plants the mistakes, and joins the sources in all.cpp.
file(REMOVE_RECURSE ${copy})
file(COPY ${port}/rules ${port}/driver DESTINATION ${copy})

# Turns the expression `right`, which must stand once in the rules' `file`, into a choice.
function(plant name file right wrong)
  file(GLOB_RECURSE path ${copy}/rules/${file})
  file(READ ${path} text)
  string(FIND "${text}" "${right}" first)
  string(FIND "${text}" "${right}" last REVERSE)
  if(first EQUAL -1 OR NOT first EQUAL last)
    message(FATAL_ERROR "The mistake ${name} needs `${right}` exactly once in ${file}")
  endif()
  string(REPLACE "${right}" "(planted(\"${name}\") ? (${wrong}) : (${right}))" text "${text}")
  string(REGEX REPLACE "constexpr([^\n]*planted\\()" "const\\1" text "${text}")
  file(WRITE ${path} "${text}")
endfunction()
include(${CMAKE_CURRENT_LIST_DIR}/mistakes.cmake)

file(GLOB_RECURSE sources ${copy}/*.cpp)
list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
file(WRITE ${copy}/all.cpp "#include \"planted.hpp\"\n" ${sources})
