gdparity_folder(engine_probes PUBLIC gdparity::driver)
# The tests are to meet the optimiser; a first verdict is to come soon.
if(NOT GDPARITY_TESTS AND NOT GDPARITY_BENCHMARKS)
  gdparity_optimise_less(gdparity_engine_probes -O0)
endif()
