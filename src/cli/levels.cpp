#include <fmt/format.h>

#include "assets/assets.h"
#include "cli/commands.h"
#include "cli/level_json.h"
#include "core/levels/adventure.h"

namespace wallfit::cli {

ExitCode run_levels() {
    const auto levels = read_adventure(find_asset(kAdventureAsset).value_or(""));
    if (!levels) {
        report(levels.error(), kAdventureAsset);
        return ExitCode::Failed;
    }
    std::string text;
    int number = 0;
    for (const auto& [level, code] : *levels) {
        text += fmt::format(R"({{"level": {}, "world": {}, "kind": "{}", )", ++number,
                            static_cast<int>(level.skill) + 1,
                            name_of(has_tray(level.skill) ? Skill::Clear : level.skill));
        text += fmt::format("\"code\": \"{}\", {}}}\n", code, json_members(level));
    }
    return print(text);
}

}  // namespace wallfit::cli
