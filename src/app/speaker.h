// Plays sounds in the background. An open device wakes the processor many times a second, so it is
// open only around sounds. Without a sound card, nothing happens.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <vector>

#include "game/protocol/sound.h"

namespace wallfit {

// Use it on the main thread, the only one on which SDL's audio may start and stop. Only one at a
// time may play, and it must be destroyed before SDL_Quit.
class Speaker {
public:
    Speaker() = default;

    // `linger` is how long the device stays open for a next sound.
    explicit Speaker(std::chrono::milliseconds linger) : linger_(linger) {}

    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(PlaySound sound);  // Does not wait for the device to open.
    void play(PlayMusic music);  // Nor does this. Silence never opens it.

    // Call it now and then: SDL's audio keeps a thread that watches for new devices.
    void stop_audio_if_silent();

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
