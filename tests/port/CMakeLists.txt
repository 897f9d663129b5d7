gdparity_tests(port OPTIMIZED LINK gdparity::driver)
# These overrule the flags that gdparity::port exports: the library has to defend itself.
set_source_files_properties(test_optimiser.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-march=native;-ffp-contract=fast")

function(refuses flag message)
  add_test(NAME port.Guard.Refuses${flag}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 ${flag} -fsyntax-only -x c++
            ${PROJECT_SOURCE_DIR}/port/include/gdparity/godot/float_guard.hpp)
  set_tests_properties(port.Guard.Refuses${flag} PROPERTIES
    PASS_REGULAR_EXPRESSION "error.*gdparity cannot be built with ${message}")
endfunction()

refuses(-ffast-math -ffast-math)
refuses(-ffinite-math-only -ffast-math)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  refuses(-mno-sse x87)
  refuses(-mno-sse2 x87)
  refuses(-funsafe-math-optimizations -ffast-math)
endif()
