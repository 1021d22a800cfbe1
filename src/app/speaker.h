// Where the game's sounds go. Without a sound card, nothing happens.
#pragma once

#include <memory>

#include "game/protocol/sound.h"

namespace wallfit {

// Use it on the main thread, the only one on which SDL's audio may start and stop. Only one at a
// time may play, and it must be destroyed before SDL_Quit.
class Speaker {
public:
    virtual ~Speaker() = default;

    virtual void play(PlaySound sound) = 0;
    virtual void play(PlayMusic music) = 0;

    // Call it now and then: an open device wakes the processor many times a second.
    virtual void stop_audio_if_silent() = 0;
};

// The one that suits this system.
[[nodiscard]] std::unique_ptr<Speaker> make_speaker();

}  // namespace wallfit
