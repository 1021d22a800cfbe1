#include "app/synth.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "app/sound_recipes.h"

namespace wallfit {
namespace {

double smooth_ramp(double share) { return share >= 1 ? 1 : share * share * (3 - 2 * share); }

}  // namespace

Ringing::Ringing(const Strike& strike, int delay_samples)
    : strike_(strike), at_(-delay_samples), length_(samples_in(strike.length)) {
    for (std::size_t i = 0; i < spirals_.size(); ++i)
        spirals_[i].point = strike.strength * strike.timbre->overtones[i].strength;
}

void Ringing::add_to(std::span<double> wave) {
    constexpr int kSamplesPerBend = 64;  // Too short for the steps of a glide to be heard.
    const Timbre& timbre = *strike_.timbre;
    const bool bends = strike_.glide != 0 || strike_.arch != 0 || timbre.vibrato != 0;
    const double attack = 1 / (timbre.attack * kSampleRate);
    const double release = 1 / (timbre.release * kSampleRate);
    for (double& sample : wave) {
        if (has_ended()) return;
        if (at_ >= 0) {
            if (at_ == 0 || (bends && at_ % kSamplesPerBend == 0)) retune();
            double value = 0;
            for (Spiral& spiral : spirals_) {
                value += spiral.point.imag();
                spiral.point *= spiral.turn;
            }
            if (timbre.breath > 0) value *= std::lerp(1.0, next_noise(), timbre.breath);
            sample += value * smooth_ramp(at_ * attack) * smooth_ramp((length_ - at_) * release);
        }
        ++at_;
    }
}

void Ringing::retune() {
    constexpr double kMiddleC = 261.63;
    constexpr double kRadians = 2 * std::numbers::pi / kSampleRate;  // A sample, at one hertz.
    const Timbre& timbre = *strike_.timbre;
    const double share = static_cast<double>(at_) / length_;
    const double pitch = strike_.pitch + share * (strike_.glide + 4 * strike_.arch * (1 - share)) +
                         timbre.vibrato * std::sin(kRadians * timbre.vibrato_hertz * at_);
    const double angle = kRadians * kMiddleC * std::exp2(pitch / 12);
    for (std::size_t i = 0; i < spirals_.size(); ++i) {
        const Overtone& overtone = timbre.overtones[i];
        spirals_[i].turn = std::polar(std::exp(-overtone.decay / length_), overtone.ratio * angle);
    }
}

// Smoothed twice, to leave a rustle without any hiss.
double Ringing::next_noise() {
    const double white = static_cast<double>(dice_()) / std::minstd_rand::max() - 0.5;
    noise_[0] += 0.04 * (24 * white - noise_[0]);
    noise_[1] += 0.04 * (noise_[0] - noise_[1]);
    return noise_[1];
}

std::vector<std::int16_t> synthesise(PlaySound sound) {
    const SoundRecipe recipe = recipe_of(sound);
    std::vector<double> wave;
    for (const Strike& strike : recipe.strikes) {
        const auto first = static_cast<std::size_t>(samples_in(strike.start));
        const auto count = static_cast<std::size_t>(samples_in(strike.length));
        wave.resize(std::max(wave.size(), first + count));
        Ringing(strike, 0).add_to(std::span(wave).subspan(first));
    }

    const auto [lowest, highest] = std::ranges::minmax(wave);
    const double gain = recipe.loudness * kVoicePeak / std::max(-lowest, highest);
    std::vector<std::int16_t> samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [gain](double value) {
        return static_cast<std::int16_t>(value * gain);
    });
    return samples;
}

}  // namespace wallfit
