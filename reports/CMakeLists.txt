find_path(MUSTACHE_INCLUDE_DIR mustache.hpp PATH_SUFFIXES kainjow REQUIRED)
gdparity_folder(reports PUBLIC gdparity::compare)
target_include_directories(gdparity_reports SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
gdparity_embed(gdparity_reports page_files page)
