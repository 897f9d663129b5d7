# Compiles with zig for GDPARITY_TARGET: windows, linux or macos, then -x86_64 or -arm64.
#   cmake --toolchain cmake/cross/toolchain.cmake -DGDPARITY_TARGET=macos-arm64 ...
# zig links its own C++ library statically, so a program needs only the system's C library.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES GDPARITY_TARGET GDPARITY_ZIG_FOLDER)
if(NOT GDPARITY_TARGET MATCHES "^(windows|linux|macos)-(x86_64|arm64)$")
  message(FATAL_ERROR "Set GDPARITY_TARGET to windows, linux or macos, then -x86_64 or -arm64.")
endif()
set(zig_system ${CMAKE_MATCH_1})
string(REPLACE arm64 aarch64 CMAKE_SYSTEM_PROCESSOR ${CMAKE_MATCH_2})
if(zig_system STREQUAL windows)
  set(CMAKE_SYSTEM_NAME Windows)
  set(zig_target ${CMAKE_SYSTEM_PROCESSOR}-windows-gnu)
elseif(zig_system STREQUAL linux)
  set(CMAKE_SYSTEM_NAME Linux)
  set(zig_target ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu.2.28)
else()
  set(CMAKE_SYSTEM_NAME Darwin)
  set(zig_target ${CMAKE_SYSTEM_PROCESSOR}-macos.11.0)
  # CMake asks for this tool of Apple's, and needs it only to change a library's install name.
  set(CMAKE_INSTALL_NAME_TOOL true CACHE FILEPATH "")
endif()

# CMake wants each tool as one program. Unasked, zig adds debug information and a sanitizer.
if(NOT GDPARITY_ZIG_FOLDER)
  execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../../scripts/get-zig OUTPUT_VARIABLE zig
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(GDPARITY_ZIG_FOLDER ${CMAKE_BINARY_DIR}/zig CACHE INTERNAL "")
  set(zig_options "-target ${zig_target} -g0 -fno-sanitize=undefined")
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # Or no function may choose AVX-512 for itself, as Highway's do.
    string(APPEND zig_options " -Xclang -target-feature -Xclang +evex512")
  endif()
  foreach(tool "cc ${zig_options}" "c++ ${zig_options}" ar env ranlib rc)
    string(REGEX MATCH "^[^ ]+" name "${tool}")
    file(WRITE ${GDPARITY_ZIG_FOLDER}/${name} "#!/bin/sh\nexec \"${zig}\" ${tool} \"$@\"\n")
    file(CHMOD ${GDPARITY_ZIG_FOLDER}/${name} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endforeach()
endif()
set(CMAKE_C_COMPILER ${GDPARITY_ZIG_FOLDER}/cc)
set(CMAKE_CXX_COMPILER ${GDPARITY_ZIG_FOLDER}/c++)
set(CMAKE_RC_COMPILER ${GDPARITY_ZIG_FOLDER}/rc)
set(CMAKE_RC_COMPILE_OBJECT "<CMAKE_RC_COMPILER> /fo <OBJECT> -- <SOURCE>")
set(CMAKE_AR ${GDPARITY_ZIG_FOLDER}/ar CACHE FILEPATH "")
set(CMAKE_RANLIB ${GDPARITY_ZIG_FOLDER}/ranlib CACHE FILEPATH "")

# Libraries come from scripts/get-libraries, never from this machine's own.
set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)
set(CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH})
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
