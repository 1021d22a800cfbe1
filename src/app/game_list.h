// The slow work of listing My games.
#pragma once

#include "app/worker.h"
#include "storage/game_shelf.h"

namespace wallfit {

// A long list comes twice: its start, then the whole.
[[nodiscard]] Worker::Job list_kept_games(GameShelf shelf);

}  // namespace wallfit
