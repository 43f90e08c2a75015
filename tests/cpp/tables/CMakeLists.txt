# The Python extension's reader of call tables, which itself needs no Python.
set(reader call/attribute_types call/element_words call/formula call/query call/signature
  tables/call_table tables/libffi tables/library_rows tables/table_file
  tables/thunks)
list(TRANSFORM reader REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/python/src/\\1.cpp")
if(NOT CUDALIB_SANITIZE STREQUAL thread)  # the test starts no thread
  set(sanitized SANITIZED)
endif()
cudalib_add_test(tables_test ${sanitized} SOURCES damage_test.cpp ${reader})
cudalib_list_thunks(tables_test)
target_include_directories(tables_test PRIVATE "${PROJECT_SOURCE_DIR}/python/src")
target_compile_definitions(tables_test PRIVATE TABLES="${cudalib_generated}/tables/libraries/")
