#include "app/desktop/threaded_speaker.h"

#include <SDL.h>

#include <utility>

#include "app/music_box.h"
#include "app/sound_device.h"
#include "app/synth.h"
#include "platform/audio_errors.h"
#include "platform/threads.h"

namespace wallfit {
namespace {

// Looking for a device is slow, but headphones plugged in later should still be found.
constexpr std::chrono::minutes kDeviceRetry{1};

// Closing in the middle of a note would click. The wait is fixed, as a card can stall.
void fade_music_out(SoundDevice& device) {
    if (!device.has_music()) return;
    device.play(PlayMusic{});
    constexpr std::chrono::milliseconds kBuffersDrain{70};
    sleep_for(kMusicFade + kBuffersDrain);
}

}  // namespace

std::unique_ptr<Speaker> make_speaker() { return std::make_unique<ThreadedSpeaker>(); }

ThreadedSpeaker::~ThreadedSpeaker() {
    {
        const std::scoped_lock lock(mutex_);
        is_stopping_ = true;
    }
    changed_.notify_all();
    wait();
}

void ThreadedSpeaker::play(PlaySound sound) {
    std::unique_lock lock(mutex_);
    if (std::chrono::steady_clock::now() < deaf_until_ || !start_audio()) return;
    // While a slow device opens, only the latest sounds are worth keeping.
    if (std::ssize(waiting_) == kVoices) waiting_.erase(waiting_.begin());
    waiting_.push_back(sound);
    wake(lock);
}

void ThreadedSpeaker::play(PlayMusic music) {
    std::unique_lock lock(mutex_);
    if (is_silence(music) && !is_playing_) return;
    if (std::chrono::steady_clock::now() < deaf_until_ || !start_audio()) return;
    waiting_music_ = music;
    wake(lock);
}

void ThreadedSpeaker::wake(std::unique_lock<std::mutex>& lock) {
    changed_.notify_all();
    if (std::exchange(is_playing_, true)) return;
    lock.unlock();
    run_in_background([this] { run(); });
}

void ThreadedSpeaker::stop_audio_if_silent() {
    const std::scoped_lock lock(mutex_);
    if (!is_playing_ && std::exchange(has_audio_, false)) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void ThreadedSpeaker::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !is_playing_; });
    lock.unlock();
    stop_audio_if_silent();
}

bool ThreadedSpeaker::start_audio() {
    if (has_audio_) return true;
    silence_audio_errors();
    has_audio_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!has_audio_) deaf_until_ = std::chrono::steady_clock::now() + kDeviceRetry;
    return has_audio_;
}

bool ThreadedSpeaker::needs_device() const {
    return !waiting_.empty() || (waiting_music_ && !is_silence(*waiting_music_));
}

void ThreadedSpeaker::run() {
    std::unique_lock lock(mutex_);
    // A sound may come while the device is closing.
    while (needs_device() && !is_stopping_) {
        lock.unlock();
        const bool had_device = play_until_silent();
        lock.lock();
        if (!had_device) {
            waiting_.clear();
            waiting_music_.reset();
            deaf_until_ = std::chrono::steady_clock::now() + kDeviceRetry;
        }
    }
    is_playing_ = false;
    changed_.notify_all();
}

// The lock is never held during a call to the device, so play() cannot be held up by it.
bool ThreadedSpeaker::play_until_silent() {
    SoundDevice device;
    if (!device.is_open()) return false;
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, linger_,
                          [this] { return is_stopping_ || !waiting_.empty() || waiting_music_; });
        if (is_stopping_) break;
        const std::vector<PlaySound> sounds = std::exchange(waiting_, {});
        const std::optional<PlayMusic> music = std::exchange(waiting_music_, {});
        lock.unlock();

        if (music)
            device.play(*music);
        else if (sounds.empty() && device.voices_in_use() == 0 && !device.has_music())
            return true;
        for (const PlaySound sound : sounds) device.play(sound);
    }
    fade_music_out(device);
    return true;
}

}  // namespace wallfit
