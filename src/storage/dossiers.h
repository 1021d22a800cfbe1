// The work that needs both the progress database and My games: the report, export and import.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/profiles/profile_file.h"
#include "core/report/report.h"
#include "storage/game_shelf.h"
#include "storage/progress_store.h"

namespace wallfit {

// Days are those of this computer's time zone.
[[nodiscard]] Result<Report> load_report(ProgressStore& store, const GameShelf& shelf);

// The child with this id, or with an empty one every child.
[[nodiscard]] Result<std::vector<Traveller>> export_profiles(ProgressStore& store,
                                                             const GameShelf& shelf,
                                                             const std::string& id);

struct Imported {
    std::size_t added = 0;
    std::size_t merged = 0;  // Children who were here already.

    bool operator==(const Imported&) const = default;
};

// The games are written first and the rest in one transaction. A failure leaves at most some more
// games in My games, which another try takes up.
[[nodiscard]] Result<Imported> import_profiles(ProgressStore& store, const GameShelf& shelf,
                                               std::vector<Traveller> travellers);

}  // namespace wallfit
