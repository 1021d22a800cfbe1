# add_layer(NAME [USES layer...] [LINKS library...] [HEADERS prefix...] [FLOORS folders...])
#
# Makes the library wallfit_NAME from src/NAME/, and a build step that rejects any include of a
# layer not under USES, or of a restricted outside header not under HEADERS. Linking alone would
# not catch a header-only use. Folders for other systems are left out.
#
# FLOORS orders the layer's own folders, lowest first; `.` stands for its loose files. A folder may
# include only itself and lower floors, so those that share a floor are independent.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS;HEADERS;FLOORS")
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)

  set(stamp ${PROJECT_BINARY_DIR}/${name}.includes-checked)
  set(check ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
  # A file that is moved in keeps its time, so only this list shows the change.
  file(CONFIGURE OUTPUT ${stamp}.list CONTENT "@files@" @ONLY)
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DLAYERS=${name};${arg_USES}"
            "-DHEADERS=${arg_HEADERS}" "-DFLOORS=${arg_FLOORS}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${files} ${stamp}.list ${check}
    COMMENT "Checking the includes of ${name}"
    VERBATIM)

  list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
  leave_out_other_systems(files)
  list(TRANSFORM arg_USES PREPEND wallfit_)
  add_layer_library(wallfit_${name} ${files} ${stamp})
  target_link_libraries(wallfit_${name} PUBLIC ${arg_USES} ${arg_LINKS})
endfunction()

# add_layer_library(TARGET file...): a library with the settings that all of src/ shares.
function(add_layer_library target)
  add_library(${target} STATIC ${ARGN})
  compile_by_folder(${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_compile_definitions(${target} PRIVATE WALLFIT_VERSION="${PROJECT_VERSION}")
  target_compile_options(${target} PRIVATE ${WALLFIT_WARNINGS})
endfunction()

# add_program(NAME LAYER): the executable around the layer's main.cpp for this system.
function(add_program name layer)
  file(GLOB_RECURSE main ${PROJECT_SOURCE_DIR}/src/${layer}/main.cpp)
  leave_out_other_systems(main)
  add_executable(${name} ${main})
  target_compile_options(${name} PRIVATE ${WALLFIT_WARNINGS})
  target_link_libraries(${name} PRIVATE wallfit_${layer})
endfunction()
