# The port of a tiny game. $MISTAKE chooses what it gets wrong.
add_executable(tiny-port port.cpp faulty_server.cpp)
target_link_libraries(tiny-port PRIVATE gdparity::driver)
set_target_properties(tiny-port PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
