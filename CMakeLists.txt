cmake_minimum_required(VERSION 3.25)
project(wallfit VERSION 0.2.0 LANGUAGES CXX)

option(WALLFIT_BUILD_GAME "Build the desktop game, which needs SDL2" ON)
option(WALLFIT_BUILD_TESTS "Build the tests" OFF)
option(WALLFIT_BUILD_BENCH "Build the benchmarks" OFF)
option(WALLFIT_BUILD_FUZZERS "Build the fuzzers, which need clang" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Toolchain)
include(Dependencies)
include(Layers)
include(Embed)

# Each layer is a folder of src/. It may include only the layers and libraries named here.
add_layer(assets)
embed_folder(wallfit_assets ${PROJECT_SOURCE_DIR}/resources)
add_layer(core LINKS tl::expected fmt::fmt)
# No installed header includes these two, and utfcpp leaves nothing to link.
target_link_libraries(wallfit_core PRIVATE PkgConfig::UTF8PROC $<BUILD_INTERFACE:utf8cpp>)
add_layer(storage USES core LINKS SQLite::SQLite3 HEADERS filesystem fstream sqlite3)
add_layer(contest USES core)
add_layer(cli USES assets core storage LINKS CLI11::CLI11 HEADERS CLI/ filesystem)
add_program(wallfit-cli cli)

# The contest's driver links this one archive and nothing else, so it carries the engine itself.
target_sources(wallfit_contest PRIVATE
  src/core/wall/live_bars.cpp src/core/wall/shape_index.cpp src/core/wall/wall.cpp)
set_target_properties(wallfit_contest PROPERTIES OUTPUT_NAME wallfit-contest)

if(WALLFIT_BUILD_GAME)
  add_layer(game USES assets core)
  add_layer(render USES assets core game
    LINKS SDL2::SDL2 SDL2_ttf::SDL2_ttf SDL2_image::SDL2_image PkgConfig::IMGUI Fontconfig::Fontconfig
          Threads::Threads
    HEADERS SDL imgui fontconfig/ cairo)
  # Its headers alone: cairo is loaded when a worksheet is made.
  target_include_directories(wallfit_render SYSTEM PUBLIC ${CAIRO_INCLUDE_DIRS})
  add_layer(app USES assets core game render storage
    LINKS CLI11::CLI11 Threads::Threads
    HEADERS SDL CLI/ filesystem)
  # Its headers alone: SDL2_mixer is loaded with the first sound.
  target_include_directories(wallfit_app SYSTEM PRIVATE
    $<TARGET_PROPERTY:SDL2_mixer::SDL2_mixer,INTERFACE_INCLUDE_DIRECTORIES>)
  add_program(wallfit app)
endif()

include(Install)
include(Package)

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
