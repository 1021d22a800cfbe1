# The programs' icon, version data and manifest, and the installer's script.
enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(icon ${PROJECT_BINARY_DIR}/wallfit.ico)
set(sizes 16 24 32 48 64 256)
foreach(size IN LISTS sizes)
  draw_icon(icon-${size}.png ${size})
  list(APPEND pictures ${PROJECT_BINARY_DIR}/icon-${size}.png)
endforeach()
list(POP_BACK pictures largest)
add_custom_command(OUTPUT ${icon}
  COMMAND icotool --create --output ${icon} ${pictures} --raw ${largest}
  DEPENDS ${pictures} ${largest} VERBATIM)
add_custom_target(icon DEPENDS ${icon})

foreach(program wallfit wallfit-cli)
  configure_file(${here}/program.rc.in ${program}.rc @ONLY)
  set_source_files_properties(${PROJECT_BINARY_DIR}/${program}.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${here}/program.manifest")
  target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
  add_dependencies(${program} icon)
endforeach()
set_target_properties(wallfit PROPERTIES WIN32_EXECUTABLE ON)
configure_file(${here}/installer.nsi.in installer.nsi @ONLY)

ship_package_licence(mingw-w64-common gcc-mingw-w64-base nsis-common)
include(DesktopDownload)
