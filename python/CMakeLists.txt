find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.13 CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(TRANSFORM cudalib_majors REPLACE "(.+)" "${cudalib_generated_root}/cuda\\1/tables.cpp"
  OUTPUT_VARIABLE tables)
pybind11_add_module(_core NO_EXTRAS ${sources} ${tables})
cudalib_set_defaults(_core)
target_include_directories(_core PRIVATE src ../src)
target_compile_definitions(_core PRIVATE CUDALIB_STANDALONE_HEADERS CUDALIB_MAJORS=${major_mask})
target_link_libraries(_core PRIVATE cudalib::compute)
# Parsing pybind11 is most of a small file's compile time.
target_precompile_headers(_core PRIVATE <pybind11/pybind11.h>)
set_source_files_properties(${tables} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
if(NOT MSVC)
  target_compile_options(_core PRIVATE -O2 -fno-plt)
  target_link_options(_core PRIVATE LINKER:--gc-sections LINKER:--exclude-libs,ALL)
endif()

install(TARGETS _core DESTINATION cudalib)
install(DIRECTORY "${cudalib_generated}/python/" DESTINATION cudalib PATTERN __pycache__ EXCLUDE)
# A library of the user's own may be bound for an older major alone.
foreach(major IN LISTS cudalib_majors)
  file(GLOB modules RELATIVE "${cudalib_generated_root}/cuda${major}/python"
    "${cudalib_generated_root}/cuda${major}/python/*.py")
  foreach(module IN LISTS modules)
    if(NOT EXISTS "${cudalib_generated}/python/${module}")
      install(FILES "${cudalib_generated_root}/cuda${major}/python/${module}" DESTINATION cudalib)
    endif()
  endforeach()
endforeach()
