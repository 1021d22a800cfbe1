if(NOT WALLFIT_PORT)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()
include(GoogleTest)

# add_suite(NAME library...): one test program from tests/NAME/. Tests of the GoogleTest
# suite `Slow` get the label `slow`, so `ctest -LE slow` leaves them out.
function(add_suite name)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*_test.cpp ${name}/support/*.cpp)
  leave_out_other_systems(files)
  add_executable(${name}_tests ${files})
  compile_by_folder(${name}_tests)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${name}_tests PRIVATE WALLFIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
    TEST_FILTER -Slow.* PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
    TEST_FILTER Slow.* PROPERTIES LABELS slow)
endfunction()

add_suite(core fuzz_targets rapidcheck rapidcheck_gtest)
if(EMSCRIPTEN)
  # Under Node. Its 32 bits and its other standard library must deal the very same puzzles.
  set(environment ${CMAKE_CURRENT_BINARY_DIR}/environment.js)
  file(CONFIGURE OUTPUT ${environment} CONTENT "Module.preRun = () => Object.assign(ENV, process.env);")
  target_link_options(core_tests PRIVATE --pre-js=${environment} -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sEXIT_RUNTIME -Wno-version-check)
  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
  return()
endif()

add_suite(storage wallfit_storage)

add_executable(stress_solution cli/stress/solution.cpp ${PROJECT_SOURCE_DIR}/examples/driver.cpp)
set_target_properties(stress_solution PROPERTIES UNITY_BUILD OFF)
# Shrinking has a time limit, even in a debug build.
target_compile_options(stress_solution PRIVATE -O2)

# The other suites need a shell. scripts/test-port runs this system's on a port's programs.
if(WALLFIT_PORT)
  return()
endif()

add_suite(contest wallfit_contest)
string(REGEX MATCH "-fsanitize=[a-z,]+" sanitizers "${CMAKE_CXX_FLAGS_RELEASE}")
target_compile_definitions(contest_tests PRIVATE
  WALLFIT_COMPILER="${CMAKE_CXX_COMPILER}"
  WALLFIT_SANITIZERS="${sanitizers}"
  WALLFIT_CONTEST_LIBRARY="$<TARGET_FILE:wallfit_contest>")

add_suite(cli wallfit_storage)
add_dependencies(cli_tests wallfit-cli stress_solution)
target_compile_definitions(cli_tests PRIVATE
  WALLFIT_CLI="$<TARGET_FILE:wallfit-cli>"
  WALLFIT_SOLUTION="$<TARGET_FILE:stress_solution>")

add_test(NAME cmake.CheckIncludes
  COMMAND ${CMAKE_COMMAND} -DCHECK=${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
          -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/layer-under-test
          -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/CheckIncludesTest.cmake)

add_test(NAME cmake.InstalledTreeWorksWhenMoved
  COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DHAS_GAME=${WALLFIT_BUILD_GAME}
          -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/install-under-test
          -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/InstallTest.cmake)

function(add_manual_test program section)
  add_test(NAME manuals.${program}
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}>
            -DPAGE=${PROJECT_BINARY_DIR}/packaging/${program}.${section}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/ManualTest.cmake)
endfunction()

add_manual_test(wallfit-cli 1)

add_test(NAME scripts.TranslationsAreComplete
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/update-translations --check)

if(WALLFIT_BUILD_GAME)
  include(GameSuites.cmake)
endif()
