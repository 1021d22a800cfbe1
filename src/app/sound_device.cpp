#include "app/sound_device.h"

#include <SDL_mixer.h>

#include <cstddef>
#include <span>

#include "app/synth.h"

namespace wallfit {

SoundDevice::SoundDevice() {
    constexpr int kMono = 1;
    constexpr int kBufferSamples = 1024;  // 23 ms.
    constexpr int kNoChanges = 0;         // SDL converts to whatever the card wants.
    is_open_ = Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, kMono, kBufferSamples, nullptr,
                                   kNoChanges) == 0;
    if (!is_open_) return;
    Mix_AllocateChannels(kVoices);
    Mix_HookMusic(stream_music, this);
}

SoundDevice::~SoundDevice() {
    clips_.clear();
    if (is_open_) {
        Mix_HookMusic(nullptr, nullptr);
        Mix_CloseAudio();
    }
    Mix_Quit();
}

int SoundDevice::voices_in_use() const { return is_open_ ? Mix_Playing(-1) : 0; }

void SoundDevice::play(PlaySound sound) {
    // A flurry of small sounds leaves one voice for the fit or win that follows it.
    const bool is_minor = sound.sound == Sound::Note || sound.sound == Sound::Tap ||
                          sound.sound == Sound::Step || sound.sound == Sound::Lift;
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

bool SoundDevice::has_music() const {
    const std::scoped_lock lock(music_mutex_);
    return music_.is_playing();
}

void SoundDevice::play(PlayMusic music) {
    const std::scoped_lock lock(music_mutex_);
    music_.play(music);
}

void SoundDevice::stream_music(void* device, Uint8* stream, int bytes) {
    auto& self = *static_cast<SoundDevice*>(device);
    const std::scoped_lock lock(self.music_mutex_);
    self.music_.fill({reinterpret_cast<std::int16_t*>(stream),
                      static_cast<std::size_t>(bytes) / sizeof(std::int16_t)});
}

}  // namespace wallfit
