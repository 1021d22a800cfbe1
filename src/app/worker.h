// Runs slow jobs off the window's thread, and brings their inputs back to it.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "game/protocol/input.h"

namespace wallfit {

// A job's line back to the window.
class Mailbox {
public:
    // Wakes the window's loop. False once the job has been cancelled.
    bool send(Input input);

private:
    friend class Worker;

    std::mutex mutex_;
    std::condition_variable finished_;
    std::vector<Input> inputs_;
    bool is_done_ = false;
    bool is_cancelled_ = false;
};

// One job at a time. A job owns all that it uses, so a cancelled one is not waited for: a read
// from a dead network drive must not hold the window.
class Worker {
public:
    using Job = std::function<void(Mailbox&)>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { cancel(); }

    void start(Job job, std::chrono::milliseconds delay = {});  // Cancels the one before.
    void cancel();
    void wait();

    [[nodiscard]] std::vector<Input> collect();

private:
    std::shared_ptr<Mailbox> mailbox_;
};

}  // namespace wallfit
