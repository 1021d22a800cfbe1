find_package(benchmark REQUIRED)

add_executable(wallfit-bench bag_bench.cpp file_bench.cpp level_bench.cpp
  puzzle_bench.cpp store_bench.cpp wall_bench.cpp)
target_include_directories(wallfit-bench PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(wallfit-bench PRIVATE ${WALLFIT_WARNINGS})
add_dependencies(wallfit-bench wallfit-cli)
target_compile_definitions(wallfit-bench PRIVATE WALLFIT_CLI="$<TARGET_FILE:wallfit-cli>")
target_link_libraries(wallfit-bench PRIVATE wallfit_assets wallfit_storage benchmark::benchmark_main)

# The search of `stress` without its shrinking, for the mutants.
add_executable(wallfit-first-fault mutants/first_fault.cpp)
target_compile_options(wallfit-first-fault PRIVATE ${WALLFIT_WARNINGS})
target_link_libraries(wallfit-first-fault PRIVATE wallfit_platform)

# Only for the linters: bench/report builds these itself.
add_library(mutated_solutions OBJECT EXCLUDE_FROM_ALL
  mutants/array.cpp mutants/heaps.cpp mutants/trees.cpp)
set_target_properties(mutated_solutions PROPERTIES UNITY_BUILD OFF)

# Prints candidates for resources/levels/adventure.txt.
add_executable(wallfit-find-quests find_quests.cpp)
target_compile_options(wallfit-find-quests PRIVATE ${WALLFIT_WARNINGS})
target_link_libraries(wallfit-find-quests PRIVATE wallfit_core CLI11::CLI11)

if(WALLFIT_BUILD_GAME)
  include(GameBench.cmake)
endif()
