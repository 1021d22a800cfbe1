// Plays sounds on a thread of its own. An open device wakes the processor many times a second, so
// it is open only around sounds. Without a sound card, nothing happens.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "game/sound.h"

namespace wallfit {

// Only one at a time may play, and it must be destroyed before SDL_Quit.
class Speaker {
public:
    Speaker() = default;

    // `linger` is how long the device stays open for a next sound.
    explicit Speaker(std::chrono::milliseconds linger) : linger_(linger) {}

    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(PlaySound sound);  // Returns at once.

    // For tests: until every sound has ended and the device is closed.
    void wait();

private:
    void run();
    [[nodiscard]] bool play_until_silent();
    [[nodiscard]] bool has_work() const { return is_stopping_ || !waiting_.empty(); }

    std::chrono::milliseconds linger_ = std::chrono::seconds(4);
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<PlaySound> waiting_;
    std::chrono::steady_clock::time_point deaf_until_;  // After the device failed to open.
    bool is_playing_ = false;
    bool is_stopping_ = false;
    std::thread thread_;
};

}  // namespace wallfit
