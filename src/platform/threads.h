// Work beside the main thread. A system without threads does it on the main one.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>

namespace wallfit {

// Nothing waits for the job, so it must keep alive whatever it uses.
void run_in_background(std::function<void()> job, std::chrono::milliseconds delay = {});

// Calls `work` with each index below `count`, on several cores, and returns when all are done.
void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

// Not in a browser.
void sleep_for(std::chrono::nanoseconds time);

}  // namespace wallfit
