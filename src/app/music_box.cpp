#include "app/music_box.h"

#include <algorithm>
#include <array>

namespace wallfit {
namespace {

constexpr std::size_t kMusicBlock = 256;  // Samples.
constexpr int kMusicPasses = 2;

}  // namespace

bool is_silence(PlayMusic music) {
    return !music.world || *music.world >= kTuneCount || music.volume <= 0;
}

void MusicBox::play(PlayMusic music) {
    wish_ = is_silence(music) ? PlayMusic{} : PlayMusic{music.world, std::min(music.volume, 1.0F)};
    if (world_ && world_ == wish_.world)
        passes_left_ = kMusicPasses + (at_ > samples_in(tune_.seconds) / 2 ? 1 : 0);
}

void MusicBox::fill(std::span<std::int16_t> samples) {
    std::ranges::fill(samples, 0);
    for (std::size_t i = 0; i < samples.size() && is_playing(); i += kMusicBlock)
        fill_block(samples.subspan(i, std::min(kMusicBlock, samples.size() - i)));
}

void MusicBox::begin_wish() {
    world_ = wish_.world;
    tune_ = world_ ? tune_of(*world_) : Tune{};
    at_ = 0;
    next_ = 0;
    passes_left_ = kMusicPasses;
    gain_ = 0;
    ringing_.clear();
}

void MusicBox::strike_until(int end) {
    for (; next_ < tune_.strikes.size(); ++next_) {
        const int start = samples_in(tune_.strikes[next_].start);
        if (start >= end) return;
        ringing_.emplace_back(tune_.strikes[next_], std::max(0, start - at_));
    }
}

void MusicBox::fill_block(std::span<std::int16_t> samples) {
    constexpr double kLevel = 850;  // The peak of a strike of strength 1.
    constexpr double kFadeStep = 1000.0 / kMusicFade.count() / kSampleRate;
    if (world_ != wish_.world && (!world_ || gain_ == 0)) begin_wish();
    if (!world_) return;

    const int end = at_ + static_cast<int>(samples.size());
    if (passes_left_ > 0) strike_until(end);
    at_ = end;
    if (passes_left_ > 0 && at_ >= samples_in(tune_.seconds)) {
        at_ = 0;
        next_ = 0;
        --passes_left_;
    }
    // A wish while the last notes ring on must find the tune at its start.
    if (passes_left_ == 0) at_ = 0;

    std::array<double, kMusicBlock> wave{};
    for (Ringing& ringing : ringing_) ringing.add_to(std::span(wave).first(samples.size()));
    std::erase_if(ringing_, [](const Ringing& ringing) { return ringing.has_ended(); });

    const double target = world_ == wish_.world ? static_cast<double>(wish_.volume) : 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        gain_ = std::clamp(target, gain_ - kFadeStep, gain_ + kFadeStep);
        samples[i] = static_cast<std::int16_t>(
            std::clamp<double>(wave[i] * gain_ * kLevel, -kMusicPeak, kMusicPeak));
    }

    if (passes_left_ > 0 || !ringing_.empty()) return;
    if (wish_.world == world_) wish_ = {};
    world_.reset();
}

}  // namespace wallfit
