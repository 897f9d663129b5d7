find_library(MPFR_LIBRARY mpfr REQUIRED)
add_library(portable_support STATIC functions.cpp hard_inputs.cpp inputs.cpp reference.cpp
                                    sweep_floats.cpp sweep_samples.cpp)
target_include_directories(portable_support PUBLIC .)
target_link_libraries(portable_support PUBLIC gdparity::port ${MPFR_LIBRARY})

gdparity_tests(portable LINK portable_support)

add_executable(check_portable EXCLUDE_FROM_ALL check_portable.cpp)
target_link_libraries(check_portable PRIVATE portable_support gdparity::batch)
