# cmake -DCHECK=CheckIncludes.cmake -DFOLDER=scratch -P CheckIncludesTest.cmake
# Runs the check on a layer `storage` that may use `core` and <filesystem>, from its
# folder `inner`.
cmake_minimum_required(VERSION 3.25)

function(expect expected line)
  file(WRITE ${FOLDER}/inner/file.h "${line}\n")
  execute_process(
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${FOLDER} "-DLAYERS=storage;core" -DHEADERS=filesystem
            "-DFLOORS=.;low;inner beside;inner/high" -P ${CHECK}
    RESULT_VARIABLE exit_code ERROR_VARIABLE complaint)
  if(exit_code EQUAL 0)
    set(verdict accepted)
  elseif(complaint MATCHES "may[ \n]+not[ \n]+include")
    set(verdict rejected)
  elseif(complaint MATCHES "FLOORS")
    set(verdict unlisted)
  else()
    set(verdict "broken: ${complaint}")
  endif()
  if(NOT verdict STREQUAL expected)
    message(SEND_ERROR "${line} should be ${expected}, but was ${verdict}")
  endif()
endfunction()

expect(accepted [[#include "core/result.h"]])
expect(accepted [[#include <vector>]])
expect(accepted [[#include <filesystem>]])

expect(rejected [[#include "game/game.h"]])
expect(rejected [[#include <game/game.h>]])
expect(rejected [[  #  include "core/../game/game.h"]])
expect(rejected [[#include <SDL2/SDL_rect.h>]])
expect(rejected [[#include <fstream>]])
expect(rejected [[#include <sqlite3.h>]])
expect(rejected [[#include "platform/process.h"]])
foreach(header unistd.h fcntl.h sys/stat.h spawn.h X11/Xlib.h dlfcn.h csignal thread)
  expect(rejected "#include <${header}>")
endforeach()

expect(accepted [[#include "storage/loose.h"]])
expect(accepted [[#include "storage/low/file.h"]])
expect(accepted [[#include "storage/inner/other.h"]])
expect(rejected [[#include "storage/beside/file.h"]])
expect(rejected [[#include "storage/inner/high/file.h"]])
expect(unlisted [[#include "storage/new/file.h"]])

file(REMOVE_RECURSE ${FOLDER})
