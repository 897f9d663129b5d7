gdparity_folder(engine_probes PUBLIC gdparity::driver)
