# add_layer(NAME [USES layer...] [LINKS library...] [HEADERS prefix...])
#
# Makes the library wallfit_NAME from src/NAME/, and a build step that rejects any include of a
# layer not under USES, or of a restricted outside header not under HEADERS. Linking alone would
# not catch a header-only use.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS;HEADERS")
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)

  set(stamp ${PROJECT_BINARY_DIR}/${name}.includes-checked)
  set(check ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
  # A file that is moved in keeps its time, so only this list shows the change.
  file(CONFIGURE OUTPUT ${stamp}.list CONTENT "@files@" @ONLY)
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DLAYERS=${name};${arg_USES}"
            "-DHEADERS=${arg_HEADERS}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${files} ${stamp}.list ${check}
    COMMENT "Checking the includes of ${name}"
    VERBATIM)

  list(REMOVE_ITEM files ${folder}/main.cpp)
  list(TRANSFORM arg_USES PREPEND wallfit_)
  add_library(wallfit_${name} STATIC ${files} ${stamp})
  compile_by_folder(wallfit_${name})
  target_include_directories(wallfit_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_compile_definitions(wallfit_${name} PRIVATE WALLFIT_VERSION="${PROJECT_VERSION}")
  target_compile_options(wallfit_${name} PRIVATE ${WALLFIT_WARNINGS})
  target_link_libraries(wallfit_${name} PUBLIC ${arg_USES} ${arg_LINKS})
endfunction()

# add_program(NAME LAYER): the executable around src/LAYER/main.cpp.
function(add_program name layer)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/src/${layer}/main.cpp)
  target_compile_options(${name} PRIVATE ${WALLFIT_WARNINGS})
  target_link_libraries(${name} PRIVATE wallfit_${layer})
endfunction()
