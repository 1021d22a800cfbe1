// Plays sounds in the background. An open device wakes the processor many times a second, so it is
// open only around sounds.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <vector>

#include "app/speaker.h"

namespace wallfit {

class ThreadedSpeaker final : public Speaker {
public:
    ThreadedSpeaker() = default;

    // `linger` is how long the device stays open for a next sound.
    explicit ThreadedSpeaker(std::chrono::milliseconds linger) : linger_(linger) {}

    ThreadedSpeaker(const ThreadedSpeaker&) = delete;
    ThreadedSpeaker& operator=(const ThreadedSpeaker&) = delete;
    ~ThreadedSpeaker() override;

    void play(PlaySound sound) override;  // Does not wait for the device to open.
    void play(PlayMusic music) override;  // Nor does this. Silence never opens it.

    // SDL's audio keeps a thread that watches for new devices.
    void stop_audio_if_silent() override;

    // Until every sound and tune has ended and audio has stopped.
    void wait();

private:
    [[nodiscard]] bool start_audio();
    void wake(std::unique_lock<std::mutex>& lock);
    [[nodiscard]] bool needs_device() const;
    void run();
    [[nodiscard]] bool play_until_silent();

    std::chrono::milliseconds linger_ = std::chrono::seconds(4);
    bool has_audio_ = false;

    std::mutex mutex_;  // Guards all below.
    std::condition_variable changed_;
    std::vector<PlaySound> waiting_;
    std::optional<PlayMusic> waiting_music_;
    std::chrono::steady_clock::time_point deaf_until_;  // After the device failed to open.
    bool is_playing_ = false;                           // The background job is running.
    bool is_stopping_ = false;
};

}  // namespace wallfit
