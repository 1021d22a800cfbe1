#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "app/music_box.h"
#include "app/synth.h"
#include "app/tunes.h"

namespace wallfit {
namespace {

struct MusicTest : testing::Test {
    void listen(double seconds) {
        std::vector<std::int16_t> more(static_cast<std::size_t>(samples_in(seconds)));
        box.fill(more);
        heard.insert(heard.end(), more.begin(), more.end());
    }

    // A jump in the wave shows as a sharp bend.
    [[nodiscard]] int sharpest_bend() const {
        int bend = 0;
        for (std::size_t i = 2; i < heard.size(); ++i)
            bend = std::max(bend, std::abs(heard[i] - 2 * heard[i - 1] + heard[i - 2]));
        return bend;
    }

    static double decibels(const std::vector<std::int16_t>& samples) {
        double sum = 0;
        for (const double sample : samples) sum += sample * sample;
        return 10 * std::log10(sum / static_cast<double>(samples.size()));
    }

    MusicBox box;
    std::vector<std::int16_t> heard;
};

TEST_F(MusicTest, EveryTuneIsPentatonicAboveItsBass) {
    for (std::size_t world = 0; world < kTuneCount; ++world) {
        const Tune tune = tune_of(world);
        EXPECT_NEAR(tune.seconds, 45, 15);
        EXPECT_TRUE(std::ranges::is_sorted(tune.strikes, {}, &Strike::start));
        for (const Strike& strike : tune.strikes) {
            if (strike.pitch < -12) continue;
            EXPECT_THAT(std::lround(strike.pitch + 12) % 12, testing::AnyOf(0, 2, 4, 7, 9));
        }
    }
}

TEST_F(MusicTest, EveryTuneIsSmoothAndQuieterThanANote) {
    for (std::size_t world = 0; world < kTuneCount; ++world) {
        SCOPED_TRACE(world);
        heard.clear();
        box.play({world});
        listen(tune_of(world).seconds + 1);
        const auto [lowest, highest] = std::ranges::minmax(heard);
        EXPECT_LT(std::max<int>(-lowest, highest), kMusicPeak);
        EXPECT_LT(sharpest_bend(), 80);
        EXPECT_NEAR(decibels(heard) - decibels(synthesise({Sound::Note, 5})), -10, 2);
    }
}

TEST_F(MusicTest, TheSameTuneGoesOnUnbroken) {
    box.play({1});
    listen(1);
    MusicBox left_alone = box;
    box.play({1});
    heard.clear();
    listen(1);
    std::vector<std::int16_t> expected(heard.size());
    left_alone.fill(expected);
    EXPECT_EQ(heard, expected);
}

TEST_F(MusicTest, ChangesFade) {
    for (const PlayMusic music : {PlayMusic{0}, {3}, {3, 0.2F}, {3, 9}, {}, {5}, {99}}) {
        box.play(music);
        listen(0.71);
        EXPECT_EQ(box.is_playing(), !is_silence(music));
    }
    EXPECT_LT(sharpest_bend(), 80);
}

TEST_F(MusicTest, EndsTwoPassesAfterTheLastWishAndCanStartAgain) {
    const double seconds = tune_of(4).seconds;
    box.play({4});
    listen(seconds - 1);
    box.play({4});
    listen(2 * seconds);
    EXPECT_TRUE(box.is_playing());
    listen(3);
    EXPECT_FALSE(box.is_playing());
    box.play({4});
    heard.clear();
    listen(1);
    EXPECT_GT(decibels(heard), 40);
}

}  // namespace
}  // namespace wallfit
