function(has_jsonschema result python)
  execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# The first python3 on PATH may not be the one that the system's packages are for.
find_program(CASCADE_PYTHON NAMES python3 python VALIDATOR has_jsonschema)
add_test(NAME schemas/schemas_test
  COMMAND ${CASCADE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/schemas_test.py $<TARGET_FILE:cascade>)
if(NOT CASCADE_PYTHON)
  message(WARNING "No Python with jsonschema was found, so the schemas are not tested.")
  set_tests_properties(schemas/schemas_test PROPERTIES DISABLED ON)
endif()
