# CPack runs this once an archive's files are in their folder, before it packs them.

foreach(tool archive-rpaths archive-licences)
  execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../tools/${tool} ${CPACK_TEMPORARY_DIRECTORY}
    COMMAND_ERROR_IS_FATAL ANY)
endforeach()
