// Finds an imported child a place among those who are here, so that nothing is overwritten and a
// second import of the same file lands where the first did.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/profiles/profile_file.h"

namespace wallfit {

// What My games holds under an id: nothing if it is free, and a blank level for any other file.
using KeptLevel = std::function<std::optional<SavedLevel>(const std::string& id)>;

struct Arrival {
    Traveller traveller;  // Under its ids and name here, with only the games that must be written.
    bool is_new = true;
};

[[nodiscard]] Arrival settle_in(Traveller traveller, std::span<const Dossier> residents,
                                const KeptLevel& kept);

}  // namespace wallfit
