# What `cpack` makes: a Debian package for each component of Install.cmake.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianPolicy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Debian demands an address and the project has none, so the default is a reserved name.
set(CPACK_PACKAGE_CONTACT "The Wallfit developers <nobody@wallfit.invalid>"
  CACHE STRING "The maintainer named in the Debian packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "thinking game for ages 5 to 12")

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION education)
if(WALLFIT_BUILD_GAME)
  set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME wallfit)
  set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
"Build a wall from pieces of five bars, turn a piece upside down, and find
where it completes a rectangle. There is an adventure of 72 levels, endless
practice, five more puzzles and a puzzle maker, in 14 languages. Parents
and teachers get each child's progress, and worksheets to print.

The package also holds wallfit-cli, which judges, generates and deals games.")
  # dpkg-shlibdeps finds the libraries, but not the fonts.
  set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS
    "fonts-sil-andika, fonts-dejavu-core, fonts-droid-fallback, fonts-nanum, fonts-noto-core")
  set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS espeak-ng)  # The voice.
  foreach(relation PROVIDES CONFLICTS REPLACES)
    set(CPACK_DEBIAN_PROGRAMS_PACKAGE_${relation} wallfit-cli)
  endforeach()
else()
  set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME wallfit-cli)
  set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
"This package holds only wallfit-cli, which judges, generates and deals games
of the wall puzzle, and finds the fault in a contest solution. It needs no
display.")
endif()

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libwallfit-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
  "libexpected-dev, libfmt-dev, libutf8proc-dev, pkg-config")
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
"This package holds the wall puzzle's rules, game files, judge and dealer as a
static C++ library with a CMake package, and the contest's three functions as
a library of their own.")

include(CPack)
