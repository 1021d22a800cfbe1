// How Game follows a child's settings: language, pace, sound and voice.
#include <algorithm>
#include <utility>

#include "game/game.h"
#include "game/player/language.h"

namespace wallfit {

Preferences Game::preferences() const {
    Preferences chosen = preferences_of(family_.current());
    // A game that was quiet stays so for the grown-ups, until they say otherwise.
    const bool is_hushed = !family_.current().settings.contains(kMutedSetting) &&
                           preferences_of(family_.child()).muted;
    chosen.muted = chosen.muted || is_hushed || setup_.mute;
    return chosen;
}

const Translations& Game::translations() const {
    if (overrules_language_) return *setup_.translations;
    // The gate speaks to the grown-ups too.
    const Profile& reader =
        std::holds_alternative<Corner>(screen_) ? family_.grown_ups() : family_.current();
    for (const std::string& locale : {preferences_of(reader).language, setup_.system_language}) {
        if (const Translations* shipped = shipped_translations(locale)) return *shipped;
    }
    return *shipped_translations("en");
}

TimeStep Game::time_step_of(float seconds) const {
    constexpr float kLongerThanAnyMotion = 60;
    const Preferences chosen = preferences();
    const float paced = seconds * kAnimationSpeeds.at(static_cast<std::size_t>(chosen.speed));
    return {paced,
            chosen.reduced_motion ? kLongerThanAnyMotion : paced,
            clock_,
            size_,
            debug_ && shows_answers(),
            &family_,
            chosen.large_text,
            setup_.today};
}

void Game::toggle_sound(Reply& reply) {
    set_switch(reply.changes.emplace_back(family_.current().change()), kMutedSetting,
               !preferences().muted);
    setup_.mute = false;
}

// A tune ends by itself after a while, so each screen and each move asks for it again. None begins
// before somebody has touched the game.
void Game::ask_for_music(float volume, Reply& reply) {
    const Preferences chosen = preferences();
    PlayMusic wish;
    if (const auto world = shown().music();
        world && chosen.music && !chosen.muted && has_been_touched_)
        wish = {static_cast<std::size_t>(*world), volume};
    const bool is_renewed = std::exchange(music_screen_, screens_entered_) != screens_entered_ ||
                            std::ranges::any_of(reply.effects, [](const Effect& effect) {
                                return std::holds_alternative<RecordGame>(effect);
                            });
    if (std::exchange(music_, wish) != wish || (wish.world && is_renewed))
        reply.effects.emplace_back(wish);
}

void Game::sound_out(Reply& reply) {
    const Preferences chosen = preferences();
    // Loudness is heard by ratio, so even steps would crowd at the top.
    const float share = real(chosen.volume) / kLoudest;
    for (Effect& effect : reply.effects) {
        if (auto* sound = std::get_if<PlaySound>(&effect)) sound->volume = share * share;
    }
    if (chosen.muted)
        std::erase_if(reply.effects, [](const Effect& effect) {
            return std::holds_alternative<PlaySound>(effect);
        });
    ask_for_music(share * share, reply);

    if (!setup_.device.has_voice) return;
    const auto said = narrator_.next({.listens = chosen.read_aloud && !chosen.muted,
                                      .is_moving = is_moving(),
                                      .screen = screens_entered_,
                                      .clock = clock_},
                                     [&] { return scene().spoken; });
    if (said) reply.effects.emplace_back(Speak{*said, translations().language, share});
}

}  // namespace wallfit
