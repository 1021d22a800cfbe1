target_sources(wallfit-bench PRIVATE import_bench.cpp window_bench.cpp)
target_link_libraries(wallfit-bench PRIVATE wallfit_app)
