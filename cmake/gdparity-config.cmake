# find_package(gdparity) gives gdparity::port and gdparity::driver, which depend on nothing, and
# gdparity::batch and gdparity::c, which need Highway. Name them as COMPONENTS to require them.
include(${CMAKE_CURRENT_LIST_DIR}/gdparity-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Sources.cmake OPTIONAL)
include(${CMAKE_CURRENT_LIST_DIR}/Unavailable.cmake)
# Lets `gdparity explain` name the lines of the port's draws in an optimised build too.
if(GDPARITY_PLACES)
  set_property(TARGET gdparity::port APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS GDPARITY_PLACES=1)
endif()
set(gdparity_port_FOUND TRUE)
set(gdparity_driver_FOUND TRUE)
set(gdparity_batch_FOUND FALSE)

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/gdparity-batch-targets.cmake)
  set(gdparity_c_FOUND TRUE)
  set(gdparity_batch_cure "install Highway (libhwy-dev on Debian) or set hwy_DIR")
  find_package(hwy 1.0 QUIET)
  if(hwy_FOUND)
    include(${CMAKE_CURRENT_LIST_DIR}/gdparity-batch-targets.cmake)
    set(gdparity_batch_FOUND TRUE)
  endif()
else()
  set(gdparity_batch_cure "install a gdparity that was built with GDPARITY_BATCH=ON")
endif()
gdparity_unavailable(gdparity::batch "${gdparity_batch_cure}")
gdparity_unavailable(gdparity::c "${gdparity_batch_cure}")

foreach(gdparity_component IN LISTS gdparity_FIND_COMPONENTS)
  if(gdparity_FIND_REQUIRED_${gdparity_component} AND NOT gdparity_${gdparity_component}_FOUND)
    set(gdparity_FOUND FALSE)
    if(gdparity_component MATCHES "^(batch|c)$")
      set(gdparity_NOT_FOUND_MESSAGE
          "gdparity::${gdparity_component} is not available: ${gdparity_batch_cure}")
    else()
      set(gdparity_NOT_FOUND_MESSAGE
          "There is no component '${gdparity_component}'; there are port, driver, batch and c.")
    endif()
  endif()
endforeach()
