// The sound card through SDL2_mixer, open for as long as this object lives.
#pragma once

#include <SDL_mixer.h>

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "app/music_box.h"
#include "game/protocol/sound.h"
#include "render/sdl_handles.h"

namespace wallfit {

// SDL's audio must have been started.
class SoundDevice {
public:
    SoundDevice();  // May take seconds.
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    [[nodiscard]] bool is_open() const { return is_open_; }
    [[nodiscard]] int voices_in_use() const;
    [[nodiscard]] bool has_music() const;

    // With no voice free the sound is left out, as cutting another short would click.
    void play(PlaySound sound);
    void play(PlayMusic music);

private:
    struct Clip {
        std::vector<std::int16_t> samples;
        std::unique_ptr<Mix_Chunk, SdlDeleter<Mix_FreeChunk>> chunk;  // Points into the samples.
    };

    static void stream_music(void* device, Uint8* stream, int bytes);

    bool is_open_ = false;
    std::map<std::pair<Sound, int>, Clip> clips_;

    mutable std::mutex music_mutex_;  // The mixer's thread reads the music.
    MusicBox music_;
};

}  // namespace wallfit
