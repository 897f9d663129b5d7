find_library(MPFR_LIBRARY mpfr REQUIRED)
add_library(portable_support STATIC functions.cpp hard_inputs.cpp inputs.cpp reference.cpp)
target_include_directories(portable_support PUBLIC .)
target_link_libraries(portable_support PUBLIC gdparity::port ${MPFR_LIBRARY})

gdparity_tests(portable LINK portable_support)
