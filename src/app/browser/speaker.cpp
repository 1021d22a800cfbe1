// A browser opens its sound at once, and mixes between frames, so this needs no thread.
#include "app/speaker.h"

#include <SDL.h>

#include <optional>

#include "app/music_box.h"
#include "app/sound_device.h"

namespace wallfit {
namespace {

class DirectSpeaker : public Speaker {
public:
    void play(PlaySound sound) override { device().play(sound); }

    void play(PlayMusic music) override {
        if (device_ || !is_silence(music)) device().play(music);
    }

    void stop_audio_if_silent() override {
        if (device_ && device_->voices_in_use() == 0 && !device_->has_music()) device_.reset();
    }

private:
    SoundDevice& device() {
        if (SDL_WasInit(SDL_INIT_AUDIO) == 0) SDL_InitSubSystem(SDL_INIT_AUDIO);
        return device_ ? *device_ : device_.emplace();
    }

    std::optional<SoundDevice> device_;
};

}  // namespace

std::unique_ptr<Speaker> make_speaker() { return std::make_unique<DirectSpeaker>(); }

}  // namespace wallfit
