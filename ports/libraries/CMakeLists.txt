# The libraries of a port, built from source and linked in. Each has the name that
# cmake/Dependencies.cmake finds on Debian, and only the parts that Wallfit uses.
enable_language(C)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
set(CMAKE_CXX_EXTENSIONS ON)
add_compile_options(-w -DNDEBUG)
include(Archives.cmake)

# library(NAME [AS alias] IN folder [SOURCES pattern...] [HEADERS folder...] [DEFINE name...]
#         [LINKS library...]): patterns and header folders are relative to IN.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "AS;IN" "SOURCES;HEADERS;DEFINE;LINKS")
  list(TRANSFORM arg_SOURCES PREPEND ${arg_IN}/)
  list(TRANSFORM arg_HEADERS PREPEND ${arg_IN}/)
  if(arg_SOURCES)
    file(GLOB files ${arg_SOURCES})
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
    target_include_directories(${name} SYSTEM PUBLIC ${arg_HEADERS} ${generated}/${name})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINE})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${arg_HEADERS})
  endif()
  if(arg_AS)
    add_library(${arg_AS} ALIAS ${name})
  endif()
endfunction()

# write_header(PATH line...): under `generated`, where a library's own folder is on its path.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
function(write_header path)
  list(JOIN ARGN "\n" text)
  file(CONFIGURE OUTPUT ${generated}/${path} CONTENT "@text@\n" @ONLY)
endfunction()

# meson_list(RESULT FOLDER START): the C files that FOLDER/meson.build lists after START.
function(meson_list result folder start)
  file(READ ${folder}/meson.build text)
  string(REGEX MATCH "${start}[^])]*" text "${text}")
  string(REGEX MATCHALL "[-a-z0-9]+\\.c" files "${text}")
  set(${result} ${files} PARENT_SCOPE)
endfunction()

library(expected AS tl::expected IN ${expected} HEADERS include)
library(cli11 AS CLI11::CLI11 IN ${cli11} HEADERS include)
library(utf8cpp AS utf8cpp::utf8cpp IN ${utfcpp} HEADERS source)
library(fmt AS fmt::fmt IN ${fmt} SOURCES src/format.cc HEADERS include)
# Emscripten's Clang rejects this release's check of formats. The other builds make it.
target_compile_definitions(fmt PUBLIC $<$<PLATFORM_ID:Emscripten>:FMT_CONSTEVAL=>)
library(utf8proc AS PkgConfig::UTF8PROC IN ${utf8proc} SOURCES utf8proc.c HEADERS .)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
library(imgui AS PkgConfig::IMGUI IN ${imgui} HEADERS .
  SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
  DEFINE IMGUI_DISABLE_DEBUG_TOOLS)
library(zlib IN ${zlib} HEADERS .
  SOURCES adler32.c compress.c crc32.c deflate.c inf*.c trees.c zutil.c)
library(qrcodegen AS PkgConfig::QRCODEGEN IN ${qrcodegen} SOURCES c/qrcodegen.c HEADERS c)
if(WIN32)
  set(minizip_for_windows third_party/minizip/iowin32.c)
endif()
library(xlsxwriter AS PkgConfig::XLSXWRITER IN ${xlsxwriter} HEADERS include LINKS zlib
  SOURCES src/*.c third_party/minizip/ioapi.c third_party/minizip/zip.c third_party/tmpfileplus/*.c
          ${minizip_for_windows}
  DEFINE NOCRYPT NOUNCRYPT USE_NO_MD5 USE_FILE32API)

# SQLite's sources are joined into one file by its own makefile.
file(MAKE_DIRECTORY ${generated}/sqlite)
add_custom_command(OUTPUT ${generated}/sqlite/sqlite3.c ${generated}/sqlite/sqlite3.h
  COMMAND make -s -f ${sqlite}/Makefile.linux-gcc TOP=${sqlite} sqlite3.c
  WORKING_DIRECTORY ${generated}/sqlite)
add_library(sqlite STATIC ${generated}/sqlite/sqlite3.c)
add_library(SQLite3::SQLite3 ALIAS sqlite)
target_include_directories(sqlite SYSTEM PUBLIC ${generated}/sqlite)
target_compile_definitions(sqlite PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_JSON
  SQLITE_OMIT_DEPRECATED SQLITE_OMIT_SHARED_CACHE
  $<$<PLATFORM_ID:Emscripten>:SQLITE_THREADSAFE=0 SQLITE_OMIT_WAL>)

include(Sdl.cmake)
include(Text.cmake)
include(Cairo.cmake)

if(WALLFIT_BUILD_TESTS)
  library(gmock AS GTest::gmock IN ${googletest}
    SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc
    HEADERS googletest/include googlemock/include googletest googlemock)
  library(gtest_main AS GTest::gtest_main IN ${googletest}
    SOURCES googletest/src/gtest_main.cc LINKS gmock)
  library(rapidcheck IN ${rapidcheck} SOURCES src/*.cpp src/*/*.cpp src/*/*/*.cpp HEADERS include)
  library(rapidcheck_gtest IN ${rapidcheck} HEADERS extras/gtest/include)
endif()
