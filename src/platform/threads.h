// Work beside the main thread. A system without threads may do it all inside the call.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>

namespace wallfit {

// Nothing waits for the job, so it must keep alive whatever it uses.
void run_in_background(std::function<void()> job);

// Calls `work` with each index below `count`, on several cores, and returns when all are done.
void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

void sleep_for(std::chrono::nanoseconds time);

}  // namespace wallfit
