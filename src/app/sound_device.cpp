#include "app/sound_device.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <span>

#include "app/synth.h"
#include "render/loaded_library.h"

namespace wallfit {
namespace {

// Linking SDL2_mixer and its many decoders would add 5 ms to every start of the game, so it is
// loaded with the first sound.
struct Mixer {
    LoadedLibrary library{mixer_library_name()};

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define WALLFIT_MIXER(member, name) decltype(&name) member = library.find<decltype(name)>(#name)
    WALLFIT_MIXER(open_audio_device, Mix_OpenAudioDevice);
    WALLFIT_MIXER(allocate_channels, Mix_AllocateChannels);
    WALLFIT_MIXER(close_audio, Mix_CloseAudio);
    WALLFIT_MIXER(quit, Mix_Quit);
    WALLFIT_MIXER(playing, Mix_Playing);
    WALLFIT_MIXER(quick_load_raw, Mix_QuickLoad_RAW);
    WALLFIT_MIXER(volume_chunk, Mix_VolumeChunk);
    WALLFIT_MIXER(play_channel, Mix_PlayChannelTimed);
    WALLFIT_MIXER(free_chunk, Mix_FreeChunk);
#undef WALLFIT_MIXER
};

const Mixer& mixer() {
    static const Mixer loaded;
    return loaded;
}

}  // namespace

SoundDevice::SoundDevice() {
    hush_sound_libraries();
    has_subsystem_ = mixer().library.is_whole() && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!has_subsystem_) return;

    constexpr int kMono = 1;
    constexpr int kBufferSamples = 1024;  // 23 ms.
    constexpr int kNoChanges = 0;         // SDL converts to whatever the card wants.
    is_open_ = mixer().open_audio_device(kSampleRate, AUDIO_S16SYS, kMono, kBufferSamples, nullptr,
                                         kNoChanges) == 0;
    if (is_open_) mixer().allocate_channels(kVoices);
}

SoundDevice::~SoundDevice() {
    clips_.clear();
    if (is_open_) mixer().close_audio();
    if (!has_subsystem_) return;
    mixer().quit();
    // The subsystem goes too, because it keeps a thread that watches for new devices.
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

int SoundDevice::voices_in_use() const { return is_open_ ? mixer().playing(-1) : 0; }

void SoundDevice::play(PlaySound sound) {
    // A flurry of notes or taps leaves one voice for the fit or win that follows it.
    const bool is_minor = sound.sound == Sound::Note || sound.sound == Sound::Tap;
    if (!is_open_ || (is_minor && voices_in_use() >= kVoices - 1)) return;

    Clip& clip = clips_[{sound.sound, sound.height}];
    if (!clip.chunk) {
        clip.samples = synthesise(sound);
        const auto bytes = static_cast<Uint32>(std::span(clip.samples).size_bytes());
        clip.chunk.reset(
            mixer().quick_load_raw(reinterpret_cast<Uint8*>(clip.samples.data()), bytes));
    }
    if (!clip.chunk) return;
    mixer().volume_chunk(clip.chunk.get(), static_cast<int>(sound.volume * MIX_MAX_VOLUME));
    mixer().play_channel(-1, clip.chunk.get(), 0, -1);
}

void SoundDevice::FreeChunk::operator()(Mix_Chunk* chunk) const { mixer().free_chunk(chunk); }

}  // namespace wallfit
