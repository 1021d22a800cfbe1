# What `cmake --install` lays out. No installed file names the prefix, so the tree can be moved.
# The component `programs` is for players, and `development` for those who link with Wallfit.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)

# install_program(NAME SECTION): the program and its manual page.
function(install_program name section)
  set(page ${PROJECT_BINARY_DIR}/packaging/${name}.${section})
  configure_file(${packaging}/${name}.${section}.in ${page} @ONLY)
  install(TARGETS ${name} COMPONENT programs)
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT programs)
endfunction()

install_program(wallfit-cli 1)
install(DIRECTORY docs/ TYPE DOC COMPONENT programs)
install(FILES CHANGELOG.md packaging/copyright TYPE DOC COMPONENT programs)
install(DIRECTORY resources/examples TYPE DOC COMPONENT programs)

if(WALLFIT_BUILD_GAME)
  install_program(wallfit 6)
  install(FILES packaging/wallfit.desktop
    DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT programs)
  install(FILES packaging/invalid.wallfit.Wallfit.metainfo.xml
    DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT programs)
  install(FILES resources/art/owl.svg RENAME wallfit.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT programs)
endif()

# An installed header is a promise: docs/reference/library.md lists the supported ones.
set(supported_headers
  levels/dealer.h levels/level.h result.h
  wall/game_file.h wall/game_reader.h wall/judge.h wall/piece.h wall/wall.h)
set(included_headers wall/live_bars.h wall/shape_index.h work_meter.h)
set(headers ${supported_headers} ${included_headers})
list(TRANSFORM headers PREPEND src/core/)
target_sources(wallfit_core INTERFACE FILE_SET HEADERS BASE_DIRS src FILES ${headers})
target_compile_features(wallfit_core INTERFACE cxx_std_20)
set_target_properties(wallfit_core PROPERTIES EXPORT_NAME core OUTPUT_NAME wallfit-core)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wallfit)
set(version_file ${PROJECT_BINARY_DIR}/packaging/wallfit-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY AnyNewerVersion)
install(TARGETS wallfit_core EXPORT wallfit-targets
  ARCHIVE COMPONENT development
  FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wallfit COMPONENT development)
install(EXPORT wallfit-targets NAMESPACE wallfit:: DESTINATION ${package_folder}
  COMPONENT development)
install(FILES packaging/wallfit-config.cmake ${version_file} DESTINATION ${package_folder}
  COMPONENT development)

# Not a target of the package: it repeats the core's engine, so a program links one or the other.
install(TARGETS wallfit_contest ARCHIVE COMPONENT development)
install(DIRECTORY examples TYPE DOC COMPONENT development)
