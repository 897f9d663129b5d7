# What `cmake --install` and CPack ship. Components: library, tool, and csharp (in port/csharp).
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gdparity)

# scripts/package's build, whose static libraries would fit no compiler but zig.
set(is_for_any_compiler ${GDPARITY_TARGET})

function(gdparity_install_library name folder export)
  get_target_property(type gdparity_${name} TYPE)
  if(is_for_any_compiler AND type STREQUAL STATIC_LIBRARY)
    install(DIRECTORY ${folder}/src/ DESTINATION share/gdparity/src/${name} COMPONENT library)
  else()
    install(TARGETS gdparity_${name} EXPORT ${export} COMPONENT library)
  endif()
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
  if(is_for_any_compiler)
    file(WRITE ${PROJECT_BINARY_DIR}/gdparity-batch-targets.cmake
         "gdparity_from_source(batch \"\" PUBLIC gdparity::port PRIVATE hwy::hwy)\n")
    install(FILES ${PROJECT_BINARY_DIR}/gdparity-batch-targets.cmake DESTINATION ${config_folder})
  else()
    gdparity_install_export(gdparity-batch-targets)
  endif()
  install(FILES port/NOTICE TYPE DOC COMPONENT library)
  install(FILES ${GDPARITY_HIGHWAY_LICENSE} RENAME LICENSE.highway TYPE DOC COMPONENT library
          OPTIONAL)
  # Shared, so its users need Highway only when they run.
  gdparity_install_library(c port/c gdparity-targets)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/port/c/include/ TYPE INCLUDE COMPONENT library)
endif()

gdparity_install_export(gdparity-targets)
if(is_for_any_compiler)
  get_target_property(driver_definitions gdparity_driver INTERFACE_COMPILE_DEFINITIONS)
  configure_file(cmake/Sources.cmake.in Sources.cmake @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/Sources.cmake DESTINATION ${config_folder})
  include(cmake/Notices.cmake)
endif()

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

set(CPACK_PACKAGE_CONTACT "The gdparity authors")
set(CPACK_PACKAGE_VENDOR "The gdparity authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages CACHE PATH "Where CPack writes")
if(is_for_any_compiler)
  set(CPACK_PACKAGE_FILE_NAME gdparity-${PROJECT_VERSION}-${GDPARITY_TARGET})
  # What scripts/package-csharp has left there.
  foreach(name GdParity GdParity.Driver)
    install(FILES ${CPACK_PACKAGE_DIRECTORY}/${name}.${PROJECT_VERSION}.nupkg OPTIONAL
            DESTINATION ${CMAKE_INSTALL_DATADIR}/gdparity/nuget)
  endforeach()
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  else()
    set(CPACK_GENERATOR TGZ)
  endif()
else()
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
endif()
set(CPACK_PACKAGE_DESCRIPTION
    "Records what a game's rules do in real Godot and checks a C++ or C# port against that.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, g++, libhwy-dev, make")
include(CPack)
