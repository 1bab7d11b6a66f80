add_executable(cascade)
cascade_sources(cascade cli)
target_link_libraries(cascade PUBLIC cascade_recorder CLI11::CLI11)
