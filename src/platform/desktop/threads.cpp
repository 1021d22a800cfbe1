#include "platform/threads.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace wallfit {

void run_in_background(std::function<void()> job, std::chrono::milliseconds delay) {
    std::thread([job = std::move(job), delay] {
        sleep_for(delay);
        job();
    }).detach();
}

void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    constexpr std::size_t kMostThreads = 4;
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t index = next++; index < count; index = next++) work(index);
    };
    const auto threads =
        std::min<std::size_t>({kMostThreads, std::thread::hardware_concurrency(), count});
    std::vector<std::future<void>> others;
    while (others.size() + 1 < threads) others.push_back(std::async(take_turns));
    take_turns();
    for (auto& other : others) other.get();
}

void sleep_for(std::chrono::nanoseconds time) { std::this_thread::sleep_for(time); }

}  // namespace wallfit
