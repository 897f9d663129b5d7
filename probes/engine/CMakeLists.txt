gdparity_folder(engine_probes PUBLIC gdparity::driver)
# The tests are to meet the optimiser; a first verdict is to come soon.
if(NOT GDPARITY_TESTS AND NOT GDPARITY_BENCHMARKS)
  gdparity_optimise_less(gdparity_engine_probes -O0)
  target_compile_definitions(gdparity_engine_probes PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:GDPARITY_ALWAYS_INLINE=inline>)
endif()
# They call methods through pointers, and check the code that ships.
target_compile_definitions(gdparity_engine_probes PRIVATE GDPARITY_PLACES=0)
# In each such call g++ sees a virtual table that is never read.
target_compile_options(gdparity_engine_probes PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-strict-aliasing>)
