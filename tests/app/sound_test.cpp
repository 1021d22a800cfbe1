#include <SDL.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <set>
#include <string>

#include "app/desktop/threaded_speaker.h"
#include "app/synth.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

using Samples = std::vector<std::int16_t>;

std::vector<PlaySound> every_sound() {
    using enum Sound;
    std::vector<PlaySound> sounds{{Tap},  {Build}, {Fit},  {Miss},    {Star},  {Win},  {Lift},
                                  {Land}, {Burst}, {Clap}, {Puzzled}, {Chirp}, {Meet}, {Refuse}};
    for (const PlaySound last :
         {PlaySound{Note, 10}, {Step, 10}, {Sound::Voice, 12}, {Creature, 6}, {Finale, 6}}) {
        for (int height = 1; height <= last.height; ++height)
            sounds.push_back({last.sound, height});
    }
    return sounds;
}

// From the upward zero crossings between 0.1 s, when the overtones have faded, and 0.3 s.
double hertz_heard(const Samples& samples) {
    std::vector<double> crossings;
    for (std::size_t i = kSampleRate / 10; i < kSampleRate * 3 / 10; ++i) {
        if (samples.at(i - 1) < 0 && samples.at(i) >= 0)
            crossings.push_back(static_cast<double>(i) / kSampleRate);
    }
    return static_cast<double>(crossings.size() - 1) / (crossings.back() - crossings.front());
}

TEST(SynthTest, HeightsRiseOnAPentatonicScale) {
    int height = 0;
    for (const int semitones : {0, 2, 4, 7, 9, 12, 14, 16, 19, 21}) {
        const double hertz = hertz_heard(synthesise({Sound::Note, ++height}));
        EXPECT_NEAR(12 * std::log2(hertz / 261.63), semitones, 0.05) << "height " << height;
    }
    EXPECT_EQ(synthesise({Sound::Note, -3}), synthesise({Sound::Note, 1}));
    EXPECT_EQ(synthesise({Sound::Note, 99}), synthesise({Sound::Note, 10}));
}

TEST(SynthTest, EverySoundIsAudibleAndCannotClipEvenOnEveryVoice) {
    for (const PlaySound sound : every_sound()) {
        const auto [lowest, highest] = std::ranges::minmax(synthesise(sound));
        const int peak = std::max<int>(-lowest, highest);
        EXPECT_GT(peak, 2000);
        EXPECT_LE(peak * kVoices + kMusicPeak, std::numeric_limits<std::int16_t>::max());
    }
}

TEST(SynthTest, NoSoundClicks) {
    for (const PlaySound sound : every_sound()) {
        const Samples samples = synthesise(sound);
        EXPECT_LE(std::abs(samples[0]) + std::abs(samples[1]), 1);
        EXPECT_LE(std::abs(samples.back()), 1);
        // A jump in the wave shows as a sharp bend.
        for (std::size_t i = 2; i < samples.size(); ++i)
            ASSERT_LT(std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]), 800) << i;
    }
}

TEST(SynthTest, NoTwoSoundsAreTheSame) {
    std::set<Samples> heard;
    for (const PlaySound sound : every_sound()) EXPECT_TRUE(heard.insert(synthesise(sound)).second);
}

TEST(SynthTest, AFinaleLastsAboutFourSeconds) {
    for (int height = 0; height <= 7; ++height)
        EXPECT_NEAR(static_cast<double>(synthesise({Sound::Finale, height}).size()) / kSampleRate,
                    4.2, 0.5);
}

struct SpeakerTest : testing::Test {
    SpeakerTest() {
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", (folder / "heard").c_str(), 1);
    }

    ~SpeakerTest() override {
        for (const char* name : {"SDL_AUDIODRIVER", "SDL_DISKAUDIOFILE", "AUDIODEV"})
            unsetenv(name);
    }

    void play_to_the_end(PlaySound sound) {
        speaker.play(sound);
        speaker.wait();
    }

    [[nodiscard]] bool was_heard(PlaySound sound) const {
        const Samples samples = synthesise(sound);
        const std::string_view bytes(reinterpret_cast<const char*>(samples.data()),
                                     samples.size() * sizeof(samples[0]));
        return folder.read("heard").find(bytes) != std::string::npos;
    }

    [[nodiscard]] bool is_silent() const {
        return folder.read("heard").find_first_not_of('\0') == std::string::npos;
    }

    TempFolder folder;
    ThreadedSpeaker speaker{std::chrono::milliseconds(100)};
};

TEST_F(SpeakerTest, OpensTheDeviceForEachSoundAndClosesItInBetween) {
    speaker.wait();
    EXPECT_THAT(folder.names(), testing::IsEmpty());
    for (const PlaySound sound : {PlaySound{Sound::Note, 4}, PlaySound{Sound::Build}}) {
        play_to_the_end(sound);
        EXPECT_TRUE(was_heard(sound));
        EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    }
}

TEST_F(SpeakerTest, ShutsDownInTheMiddleOfAFlurry) {
    {
        ThreadedSpeaker brief(std::chrono::hours(1));
        for (int bursts = 0; is_silent(); ++bursts) {
            ASSERT_LT(bursts, 10'000);
            for (const PlaySound sound : every_sound()) brief.play(sound);
            SDL_Delay(5);
        }
    }
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
}

TEST_F(SpeakerTest, SilenceDoesNotOpenTheDevice) {
    speaker.play(PlayMusic{});
    speaker.play(PlayMusic{2, 0});
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    speaker.wait();
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST_F(SpeakerTest, PlaysMusicUntilItIsStopped) {
    speaker.play(PlayMusic{0});
    for (int waits = 0; is_silent() && waits < 10'000; ++waits) SDL_Delay(5);
    speaker.play(PlayMusic{});
    speaker.wait();
    EXPECT_FALSE(is_silent());
    EXPECT_THAT(folder.read("heard"), testing::EndsWith(std::string(100, '\0')));
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
}

TEST_F(SpeakerTest, WithoutACardNothingIsPrinted) {
    setenv("AUDIODEV", "no-such-card", 1);
    for (const char* driver : {"nonexistent", "alsa"}) {
        setenv("SDL_AUDIODRIVER", driver, 1);
        testing::internal::CaptureStderr();
        ThreadedSpeaker deaf;
        deaf.play({Sound::Win});
        deaf.play(PlayMusic{0});
        deaf.wait();
        EXPECT_EQ(testing::internal::GetCapturedStderr(), "") << driver;
        EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    }
}

TEST_F(SpeakerTest, DoesNotLookForACardAgainOnTheNextSound) {
    setenv("SDL_AUDIODRIVER", "nonexistent", 1);
    play_to_the_end({Sound::Tap});
    setenv("SDL_AUDIODRIVER", "disk", 1);
    play_to_the_end({Sound::Tap});
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

}  // namespace
}  // namespace wallfit
