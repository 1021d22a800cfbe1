#include <fmt/format.h>

#include "assets/assets.h"
#include "cli/commands.h"
#include "cli/level_json.h"
#include "core/levels/adventure.h"
#include "core/levels/ideas.h"

namespace wallfit::cli {

ExitCode run_levels() {
    const auto levels = read_levels(find_asset(kAdventureAsset).value_or(""));
    if (!levels) {
        report(levels.error(), kAdventureAsset);
        return ExitCode::Failed;
    }
    std::string text;
    int number = 0;
    for (const Level& level : *levels) {
        ++number;
        // A test holds the names to characters that need no escape.
        text += fmt::format(
            R"({{"level": {}, "world": {}, "kind": "quest", "name": "{}", "idea": "{}", {}, {}}})"
            "\n",
            number, static_cast<int>(world_of(number)) + 1, level.quest.title,
            name_of(level.quest.idea.value()), json_members(level.quest), json_members(level));
    }
    return print(text);
}

}  // namespace wallfit::cli
