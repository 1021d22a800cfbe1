// Seeds are made afresh from the project's own files, so they follow the formats as those change.
#include <algorithm>
#include <filesystem>
#include <iterator>
#include <sstream>

#include "core/homemade/sharing.h"
#include "core/levels/dealer.h"
#include "core/puzzles/catalogue.h"
#include "core/records/saved_game.h"
#include "tests/fuzz/targets.h"
#include "tests/support/temp_folder.h"

namespace wallfit::fuzz {
namespace {

using Seeds = std::vector<std::string>;

std::filesystem::path in_project(std::string_view path) {
    return std::filesystem::path(WALLFIT_SOURCE_DIR) / path;
}

Seeds files_in(const std::filesystem::path& folder) {
    Seeds files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const auto extension = entry.path().extension();
        if (entry.is_regular_file() && extension != ".png" && extension != ".gif" &&
            extension != ".db")
            files.push_back(contents_of(entry.path()));
    }
    std::ranges::sort(files);
    return files;
}

// The files of tests/data, and the indented examples of the docs.
Seeds samples_with(std::string_view words) {
    constexpr std::string_view kIndent = "    ";
    Seeds samples = files_in(in_project("tests/data"));
    for (const std::string& page : files_in(in_project("docs"))) {
        std::istringstream lines(page);
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with(kIndent)) {
                samples.back() += line.substr(kIndent.size()) + '\n';
            } else if (!samples.back().empty()) {
                samples.emplace_back();
            }
        }
    }
    std::erase_if(samples,
                  [&](const std::string& text) { return text.find(words) == std::string::npos; });
    return samples;
}

std::vector<Deal> a_deal_of_each_kind() {
    std::vector<Deal> deals;
    deals.reserve(kWallSkills.size());
    for (const Skill skill : kWallSkills) deals.push_back(deal_practice(skill, 3, 1));
    return deals;
}

// Each record stops a move short of its end, so that there is still a hint to ask for.
std::string record_of(SavedLevel saved) {
    PuzzleRun run = run_of(saved);
    while (run.state()->standing() == Standing::Playing)
        run.play(run.state()->best_move().value()).value();
    saved.log = run.log();
    saved.log.deeds.pop_back();
    return write_saved_game(saved_game_of(saved));
}

Seeds game_seeds() {
    Seeds seeds = samples_with("200 1 2");
    std::ranges::move(files_in(in_project("resources/examples")), std::back_inserter(seeds));
    return seeds;
}

Seeds record_seeds() {
    Seeds seeds = samples_with("wallfit record");
    for (const Deal& deal : a_deal_of_each_kind())
        seeds.push_back(record_of(saved_level_of(deal.level, deal.code)));
    for (const PuzzleRules& rules : all_puzzles()) {
        const auto file = in_project("resources/levels") / name_of(rules.skill) += ".txt";
        const std::vector<std::string> setups = read_setups(contents_of(file)).value();
        for (const std::string& setup : setups) seeds.push_back(record_of({rules.skill, {setup}}));
    }
    return seeds;
}

Seeds code_seeds() {
    Seeds seeds;
    for (const std::string& file : samples_with("wallfit puzzle")) {
        seeds.push_back(file);
        if (const auto puzzle = read_puzzle_file(file)) seeds.push_back(write_long_code(*puzzle));
    }
    for (const Deal& deal : a_deal_of_each_kind()) seeds.push_back(deal.code);
    return seeds;
}

// A whole catalogue is slow to mutate, so each gives its header and its first plural entry.
Seeds translation_seeds() {
    Seeds seeds;
    for (const std::string& file : files_in(in_project("resources/locale"))) {
        const std::size_t plural = file.find("msgid_plural");
        const std::size_t entry = file.rfind("\n\n", plural);
        seeds.push_back(file.substr(0, file.find("\n\n")) +
                        file.substr(entry, file.find("\n\n", plural) - entry));
    }
    return seeds;
}

Seeds project_seeds(std::string_view target) {
    if (target == "game") return game_seeds();
    if (target == "record") return record_seeds();
    if (target == "code") return code_seeds();
    if (target == "profile") return samples_with("wallfit profiles");
    if (target == "translation") return translation_seeds();
    return {};
}

}  // namespace

std::vector<std::string> seeds_of(const Target& target) {
    Seeds seeds = files_in(in_project("tests/fuzz/inputs") / target.name);
    std::ranges::move(project_seeds(target.name), std::back_inserter(seeds));
    return seeds;
}

}  // namespace wallfit::fuzz
