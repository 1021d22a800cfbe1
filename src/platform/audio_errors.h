// The messages that the system's sound libraries print when they find no card.
#pragma once

namespace wallfit {

void silence_audio_errors();

}  // namespace wallfit
