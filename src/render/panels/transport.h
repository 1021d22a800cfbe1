// The replay's lower panel: playback buttons over a timeline of the case.
#pragma once

#include "game/wall_games/replay.h"
#include "render/panels/widgets.h"

namespace wallfit {

void draw_transport(const Replay& replay, Rect pixels, PanelContext& context);

}  // namespace wallfit
