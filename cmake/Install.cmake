# What `cmake --install` and CPack ship. Components: library, tool, and csharp (in port/csharp).
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gdparity)

function(gdparity_install_library name folder export)
  install(TARGETS gdparity_${name} EXPORT ${export} COMPONENT library)
  install(DIRECTORY ${folder}/include/ TYPE INCLUDE COMPONENT library)
endfunction()

function(gdparity_install_export export)
  install(EXPORT ${export} NAMESPACE gdparity:: DESTINATION ${config_folder} COMPONENT library)
  export(EXPORT ${export} NAMESPACE gdparity:: FILE ${PROJECT_BINARY_DIR}/${export}.cmake)
endfunction()

gdparity_install_library(port port gdparity-targets)
gdparity_install_library(protocol probes/protocol gdparity-targets)
gdparity_install_library(driver probes/cpp gdparity-targets)
# A file of its own, which is read only where Highway is found.
if(GDPARITY_BATCH)
  gdparity_install_library(batch port/batch gdparity-batch-targets)
  gdparity_install_export(gdparity-batch-targets)
  install(FILES port/NOTICE TYPE DOC COMPONENT library)
  install(FILES ${GDPARITY_HIGHWAY_LICENSE} RENAME LICENSE.highway TYPE DOC COMPONENT library
          OPTIONAL)
  # Shared, so its users need Highway only when they run.
  gdparity_install_library(c port/c gdparity-targets)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/port/c/include/ TYPE INCLUDE COMPONENT library)
endif()

gdparity_install_export(gdparity-targets)

# find_package also works on the build folder.
configure_file(cmake/gdparity-config.cmake gdparity-config.cmake COPYONLY)
configure_file(cmake/Unavailable.cmake Unavailable.cmake COPYONLY)
write_basic_package_version_file(gdparity-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/gdparity-config.cmake cmake/Unavailable.cmake
              ${PROJECT_BINARY_DIR}/gdparity-config-version.cmake
        DESTINATION ${config_folder} COMPONENT library)
install(FILES LICENSE TYPE DOC COMPONENT library)

if(TARGET gdparity)
  install(TARGETS gdparity COMPONENT tool)
  install(FILES README.md TYPE DOC COMPONENT tool OPTIONAL)
  install(DIRECTORY docs TYPE DOC COMPONENT tool)
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The gdparity authors")
set(CPACK_PACKAGE_VENDOR "The gdparity authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME
    gdparity-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION
    "Records what a game's rules do in real Godot and checks a C++ or C# port against that.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, g++, libhwy-dev, make")
include(CPack)
