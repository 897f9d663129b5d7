# The NuGet packages GdParity and GdParity.Driver, in nuget/ of the build folder. Without
# GDPARITY_CSHARP they are built only when the target gdparity_nuget is named.
set(folder ${PROJECT_BINARY_DIR}/nuget)
set(packages ${folder}/GdParity.${PROJECT_VERSION}.nupkg
             ${folder}/GdParity.Driver.${PROJECT_VERSION}.nupkg)
set(kit ${PROJECT_SOURCE_DIR}/probes/csharp)
set(native ${CMAKE_CURRENT_BINARY_DIR}/native)
file(GLOB sources CONFIGURE_DEPENDS *.cs *.csproj *.props *.targets ${kit}/*.cs ${kit}/*.csproj)

set(GDPARITY_RUNTIMES "" CACHE PATH "Native libraries to pack in place of this system's, as RID/native/FILE")

find_package(hwy 1.0 REQUIRED)
get_target_property(highway_type hwy::hwy TYPE)
if(highway_type STREQUAL "SHARED_LIBRARY")
  set(highway $<IF:$<BOOL:${WIN32}>,$<TARGET_FILE:hwy::hwy>,$<TARGET_SONAME_FILE:hwy::hwy>>)
endif()

add_custom_command(OUTPUT Constants.cs COMMAND gdparity_print_constants Constants.cs
                   DEPENDS gdparity_print_constants)
add_custom_command(OUTPUT ${packages} DEPENDS gdparity_c Constants.cs ${sources} ../NOTICE VERBATIM
  COMMAND ${CMAKE_COMMAND} -E make_directory ${native} ${folder}
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:gdparity_c> ${highway} ${native}
  COMMAND ${CMAKE_COMMAND} -E copy ${GDPARITY_HIGHWAY_LICENSE} LICENSE.highway
  COMMAND dotnet msbuild ${CMAKE_CURRENT_SOURCE_DIR}/Pack.proj -nologo -verbosity:quiet
          -nodeReuse:false -p:Version=${PROJECT_VERSION} -p:GdParityBuild=${PROJECT_BINARY_DIR}
          -p:GdParityRuntimes=${GDPARITY_RUNTIMES}
  COMMAND ${CMAKE_COMMAND} -E touch_nocreate ${packages})

if(GDPARITY_CSHARP)
  add_custom_target(gdparity_nuget ALL DEPENDS ${packages})
  install(FILES ${packages} DESTINATION ${CMAKE_INSTALL_DATADIR}/gdparity/nuget COMPONENT csharp)
else()
  add_custom_target(gdparity_nuget DEPENDS ${packages})
endif()
