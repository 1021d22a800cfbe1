cmake_minimum_required(VERSION 3.25)
project(wallfit VERSION 0.2.0 LANGUAGES CXX)

option(WALLFIT_BUILD_GAME "Build the desktop game, which needs SDL2" ON)
option(WALLFIT_BUILD_TESTS "Build the tests" OFF)
option(WALLFIT_BUILD_BENCH "Build the benchmarks" OFF)
option(WALLFIT_BUILD_FUZZERS "Build the fuzzers, which need clang" OFF)
set(WALLFIT_PORT "" CACHE STRING "web, windows or linux: a download that brings its own libraries")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Toolchain)
if(WALLFIT_PORT)
  include(Licences)
  include(BundledFonts)
  add_subdirectory(ports/libraries)
else()
  include(Dependencies)
endif()
include(Systems)
include(Layers)
include(Embed)

# Each layer is a folder of src/. It may include only the layers and libraries named here.
add_layer(assets)
embed_folder(wallfit_assets ${PROJECT_SOURCE_DIR}/resources)
add_layer(core LINKS tl::expected fmt::fmt
  FLOORS . text play wall levels
         "bag puzzles/bulls puzzles/island puzzles/ranks puzzles/ship puzzles/sweets"
         "puzzles homemade stress" codes records progress school)
# No installed header includes these two, and utfcpp leaves nothing to link.
target_link_libraries(wallfit_core PRIVATE PkgConfig::UTF8PROC $<BUILD_INTERFACE:utf8cpp::utf8cpp>)
add_layer(platform USES core LINKS ${WALLFIT_SYSTEM_LIBRARIES}
  HEADERS system filesystem fstream SDL)
add_layer(storage USES core platform LINKS SQLite3::SQLite3 HEADERS filesystem fstream sqlite3)
if(NOT EMSCRIPTEN)
  add_layer(cli USES assets core platform storage LINKS CLI11::CLI11 HEADERS CLI/ filesystem)
  add_program(wallfit-cli cli)
endif()

# The contest's driver links this one archive and nothing else, so it carries the engine itself.
add_layer(contest USES core)
target_sources(wallfit_contest PRIVATE
  src/core/wall/live_bars.cpp src/core/wall/shape_index.cpp src/core/wall/wall.cpp)
set_target_properties(wallfit_contest PROPERTIES OUTPUT_NAME wallfit-contest)

if(WALLFIT_BUILD_GAME)
  add_layer(game USES assets core LINKS PkgConfig::QRCODEGEN
    FLOORS protocol player ui wall play
           "puzzles/bag puzzles/bulls puzzles/island puzzles/ranks puzzles/ship puzzles/sweets puzzles/wall"
           puzzles "bag_games levels maker menus wall_games worksheets" grown_ups .)
  # The part of the platform that needs SDL is a library apart, so that wallfit-cli does not.
  add_layer_library(wallfit_x11 ${PROJECT_SOURCE_DIR}/src/platform/x11/raw_keys.cpp
    ${PROJECT_SOURCE_DIR}/src/platform/x11/clipboard.cpp)
  target_link_libraries(wallfit_x11 PRIVATE SDL2::SDL2)
  add_layer(render USES assets core game platform
    LINKS SDL2::SDL2 SDL2_ttf::SDL2_ttf SDL2_image::SDL2_image ${WALLFIT_FONT_FINDER}
          PkgConfig::CAIRO PkgConfig::FRIBIDI PkgConfig::HARFBUZZ PkgConfig::IMGUI
          PkgConfig::UNIBREAK wallfit_x11
    HEADERS SDL imgui fontconfig/ cairo fribidi)
  add_layer(app USES assets core game platform render storage
    LINKS wallfit_x11 CLI11::CLI11 SDL2_mixer::SDL2_mixer PkgConfig::XLSXWRITER
    HEADERS SDL CLI/ filesystem emscripten)
  add_program(wallfit app)
endif()

if(WALLFIT_PORT)
  include(Icons)
  include(ports/${WALLFIT_PORT}/Download.cmake)
else()
  include(Install)
  include(Package)
endif()

if(WALLFIT_BUILD_TESTS OR WALLFIT_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(WALLFIT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(WALLFIT_BUILD_BENCH)
  add_subdirectory(bench)
endif()
