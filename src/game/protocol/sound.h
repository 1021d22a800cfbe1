// The sounds that the game can ask for.
#pragma once

namespace wallfit {

enum class Sound { Note, Tap, Build, Fit, Miss, Star, Win };

struct PlaySound {
    Sound sound = Sound::Tap;
    int height = 1;  // Of a note: 1 to 10, rising.
    float volume = 1;

    bool operator==(const PlaySound&) const = default;
};

}  // namespace wallfit
