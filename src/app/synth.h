// The synthesiser: every sound and tune is computed from strikes on a few soft instruments.
#pragma once

#include <array>
#include <complex>
#include <cstdint>
#include <limits>
#include <random>
#include <span>
#include <vector>

#include "app/timbres.h"
#include "game/protocol/sound.h"

namespace wallfit {

inline constexpr int kSampleRate = 44100;

// The music and this many sounds share the full scale, so together they cannot clip.
inline constexpr int kVoices = 6;
inline constexpr int kMusicPeak = 2400;
inline constexpr int kVoicePeak = (std::numeric_limits<std::int16_t>::max() - kMusicPeak) / kVoices;

struct Strike {
    double pitch = 0;     // Semitones from middle C.
    double start = 0;     // Seconds.
    double length = 0.3;  // Seconds.
    const Timbre* timbre = &timbres::kMarimba;
    double strength = 1;
    double glide = 0;  // Semitones that it has risen by its end.
    double arch = 0;   // Semitones that it rises by its middle, and falls again.
};

[[nodiscard]] constexpr int samples_in(double seconds) {
    return static_cast<int>(seconds * kSampleRate);
}

// A strike as it sounds, computed piece by piece.
class Ringing {
public:
    Ringing(const Strike& strike, int delay_samples);

    void add_to(std::span<double> wave);
    [[nodiscard]] bool has_ended() const { return at_ >= length_; }

private:
    // An overtone is a point that spirals inwards, which takes one multiplication a sample.
    struct Spiral {
        std::complex<double> point;
        std::complex<double> turn;
    };

    void retune();
    [[nodiscard]] double next_noise();

    Strike strike_;
    int at_;  // Samples since it began.
    int length_;
    std::array<Spiral, 3> spirals_;
    std::minstd_rand dice_;
    std::array<double, 2> noise_{};
};

// Mono, beginning and ending in silence. A height out of range sounds as the nearest one.
[[nodiscard]] std::vector<std::int16_t> synthesise(PlaySound sound);

}  // namespace wallfit
