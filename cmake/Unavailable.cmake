# Stands in for a target that this build lacks. Nothing happens unless a program links it; then
# CMake stops at a missing target whose name is the cure.
function(gdparity_unavailable target cure)
  if(NOT TARGET ${target})
    add_library(${target} INTERFACE IMPORTED ${ARGN})
    set_target_properties(${target} PROPERTIES
      INTERFACE_LINK_LIBRARIES "${target} is not available: ${cure}")
  endif()
endfunction()
