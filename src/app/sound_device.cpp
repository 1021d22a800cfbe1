#include "app/sound_device.h"

#include <SDL_mixer.h>

#include <span>

#include "app/synth.h"

namespace wallfit {

SoundDevice::SoundDevice() {
    constexpr int kMono = 1;
    constexpr int kBufferSamples = 1024;  // 23 ms.
    constexpr int kNoChanges = 0;         // SDL converts to whatever the card wants.
    is_open_ = Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, kMono, kBufferSamples, nullptr,
                                   kNoChanges) == 0;
    if (is_open_) Mix_AllocateChannels(kVoices);
}

SoundDevice::~SoundDevice() {
    clips_.clear();
    if (is_open_) Mix_CloseAudio();
    Mix_Quit();
}

int SoundDevice::voices_in_use() const { return is_open_ ? Mix_Playing(-1) : 0; }

void SoundDevice::play(PlaySound sound) {
    // A flurry of notes or taps leaves one voice for the fit or win that follows it.
    const bool is_minor = sound.sound == Sound::Note || sound.sound == Sound::Tap;
    if (!is_open_ || (is_minor && voices_in_use() >= kVoices - 1)) return;

    Clip& clip = clips_[{sound.sound, sound.height}];
    if (!clip.chunk) {
        clip.samples = synthesise(sound);
        const auto bytes = static_cast<Uint32>(std::span(clip.samples).size_bytes());
        clip.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(clip.samples.data()), bytes));
    }
    if (!clip.chunk) return;
    Mix_VolumeChunk(clip.chunk.get(), static_cast<int>(sound.volume * MIX_MAX_VOLUME));
    Mix_PlayChannel(-1, clip.chunk.get(), 0);
}

}  // namespace wallfit
