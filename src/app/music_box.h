// Turns wishes for music into a stream of samples.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "app/synth.h"
#include "app/tunes.h"
#include "game/protocol/sound.h"

namespace wallfit {

inline constexpr std::chrono::milliseconds kMusicFade{250};

[[nodiscard]] bool is_silence(PlayMusic music);

class MusicBox {
public:
    // Another tune fades out first. This one plays twice more, to the nearest ending, and stops.
    void play(PlayMusic music);

    void fill(std::span<std::int16_t> samples);  // Mono, and never above kMusicPeak.
    [[nodiscard]] bool is_playing() const { return world_ || wish_.world; }

private:
    void begin_wish();
    void strike_until(int end);
    void fill_block(std::span<std::int16_t> samples);

    PlayMusic wish_;
    std::optional<std::size_t> world_;  // Whose tune is sounding.
    Tune tune_;
    int at_ = 0;            // Samples into this pass through the tune.
    std::size_t next_ = 0;  // Of the tune's strikes.
    int passes_left_ = 0;   // Counting this one.
    double gain_ = 0;
    std::vector<Ringing> ringing_;
};

}  // namespace wallfit
