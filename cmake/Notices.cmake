# The licences of all that a package's programs hold: the libraries, and zig's own runtime.
set(notices ${CMAKE_INSTALL_DOCDIR}/notices)
install(DIRECTORY ${CMAKE_PREFIX_PATH}/share/notices/ DESTINATION ${notices} COMPONENT notices
        PATTERN googletest.txt EXCLUDE)

execute_process(COMMAND ${GDPARITY_ZIG_FOLDER}/env OUTPUT_VARIABLE zig_folders
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "lib_dir\"? ?[:=] \"([^\"]+)\"" found "${zig_folders}")
cmake_path(ABSOLUTE_PATH CMAKE_MATCH_1 OUTPUT_VARIABLE zig_library)
foreach(part libcxx libcxxabi libunwind)
  install(FILES ${zig_library}/${part}/LICENSE.TXT DESTINATION ${notices} COMPONENT notices RENAME ${part}.txt)
endforeach()
if(WIN32)
  install(FILES ${zig_library}/libc/mingw/COPYING DESTINATION ${notices} COMPONENT notices RENAME mingw-w64.txt)
endif()
