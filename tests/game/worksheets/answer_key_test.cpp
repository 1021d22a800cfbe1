// Each printed code is opened, and the printed answer is played by the game's own rules.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdio>

#include "core/levels/solver.h"
#include "core/wall/small_wall.h"
#include "game/worksheets/brickwork.h"
#include "tests/game/support/player.h"
#include "tests/game/worksheets/reading.h"

namespace wallfit::worksheet {
namespace {

std::vector<Height> bars_of(std::span<const Piece> pieces) {
    std::vector<Height> bars;
    for (const Piece& piece : pieces) insert_window(bars, bars.size(), piece.bars());
    return bars;
}

void expect_printed(const WallRun& run, const Block& card) {
    const Skill skill = run->level().skill;
    const auto wall = skill < Skill::Where
                          ? run->wall().subspan(run->question()->position, kPieceBars)
                          : run->wall();
    std::vector<Height> printed(wall.begin(), wall.end());
    if (skill == Skill::Quest)
        printed.insert(printed.end(), wall.begin(), wall.end());  // The strip.
    EXPECT_EQ(heights_filled(card, kWallGrey), printed);
    if (skill == Skill::FillGap) {
        EXPECT_THAT(words_of(card),
                    testing::Contains("Make " + std::to_string(run->question()->top)));
    } else {
        EXPECT_EQ(heights_filled(card, palette::kWhite), bars_of(run->pieces()));
    }
}

// The numbers over the columns are those of the hanging piece; any drawing shows it standing.
WallMove gap_filled_on(const Block& key) {
    const std::vector<std::string> words = words_of(key);
    Window written{};
    for (std::size_t bar = 0; bar < kPieceBars; ++bar)
        written.at(bar) = static_cast<Height>(std::stoi(words.at(3 + bar)));
    const Piece standing(Piece(written).turned());
    std::vector<Height> coloured = heights_filled(key, kPencil);
    EXPECT_EQ(window_in(coloured, 0), written);
    if (coloured.size() > kPieceBars) {
        EXPECT_EQ(window_in(coloured, kPieceBars), standing.bars());
    }
    return {.shaped = standing};
}

WallMove letter_ringed_on(const Block& key) {
    const std::vector<Text> texts = marks_of<Text>(key);
    const auto ringed = std::ranges::find(texts, marks_of<Outline>(key).back().rect, &Text::rect);
    return {.slot = ringed == texts.end() ? kMaxTrayPieces
                                          : static_cast<std::size_t>(ringed->text[0] - 'A')};
}

// It follows the key as a grown-up would, by the numbers and letters on the cut-outs.
std::vector<WallMove> deeds_written_on(const Block& key, std::size_t bars) {
    std::vector<WallMove> deeds;
    std::vector<std::string> labels = numbers_of_bars(bars);
    for (const std::string& words : words_of(key)) {
        char letter = 'A';
        std::size_t bar = 1;
        if (std::sscanf(words.c_str(), "Bars %zu", &bar) == 1)
            deeds.push_back({.position = bar - 1});
        if (std::sscanf(words.c_str(), "Build piece %c", &letter) == 1) {
            deeds.push_back({WallMove::Kind::Build, static_cast<std::size_t>(letter - 'A')});
            labels.insert(labels.end(), kPieceBars, std::string(1, letter));
        }
        if (std::sscanf(words.c_str(), "Piece %c on bars", &letter) != 1) continue;
        for (auto first = labels.begin(); labels.end() - first >= 5; ++first) {
            if (!words.ends_with(fmt::format("bars {}", fmt::join(first, first + 5, ", "))))
                continue;
            deeds.push_back({WallMove::Kind::Match, static_cast<std::size_t>(letter - 'A'),
                             static_cast<std::size_t>(first - labels.begin())});
            labels.erase(first, first + 5);
            break;
        }
    }
    if (deeds.empty() &&
        std::ranges::count(marks_of<Picture>(key), "paper/tick", &Picture::name) > 0)
        deeds.push_back({WallMove::Kind::NoFit});
    return deeds;
}

std::vector<WallMove> answer_on(const Block& key, const Level& level) {
    const Skill skill = level.skill;
    if (skill == Skill::FillGap) return {gap_filled_on(key)};
    if (skill == Skill::WhichPiece) return {letter_ringed_on(key)};
    return deeds_written_on(key, level.wall.size());
}

// Returns the answer's first move.
WallMove expect_right_key(const Block& card, const Block& key) {
    SCOPED_TRACE(code_on(card));
    EXPECT_EQ(code_on(key), code_on(card));
    WallRun run(deal_from_code(code_on(card)).value().level);
    expect_printed(run, card);
    const std::vector<WallMove> answer = answer_on(key, run->level());
    for (const WallMove& deed : answer) EXPECT_TRUE(run.play(deed) == kRight);
    if (has_tray(run->level().skill)) {
        Solver solver(run->level());
        TrayPosition position = solver.start();
        for (const WallMove& deed : answer) position = solver.after(position, deed);
        EXPECT_TRUE(solver.is_won(position));
    } else {
        EXPECT_EQ(run->steps_done(), 1U);
    }
    return answer.at(0);
}

TEST(WorksheetKey, AnswersThePuzzleThatIsPrintedAndThatItsCodeOpens) {
    std::vector<WorksheetOrder> orders = orders_of_every_kind(2);
    orders.push_back({Skill::Where, 6, 5, 1});
    int no_fits = 0;
    for (const WorksheetOrder& order : orders) {
        const std::vector<Page> pages = lay_out_pages(order);
        for (std::size_t page = 0; page < pages.size() / 2; ++page) {
            const std::vector<Block> cards = cards_on(pages[page]);
            const std::vector<Block> keys = cards_on(pages[page + pages.size() / 2]);
            ASSERT_FALSE(cards.empty());
            ASSERT_EQ(cards.size(), keys.size());
            for (std::size_t index = 0; index < cards.size(); ++index)
                no_fits += expect_right_key(cards[index], keys[index]).kind == WallMove::Kind::NoFit
                               ? 1
                               : 0;
        }
    }
    EXPECT_GT(no_fits, 0);
}

TEST(WorksheetKey, ACodeTypedIntoTheGameOpensThePrintedPuzzle) {
    for (std::size_t page = 0; page < 4; ++page) {
        const Block card =
            cards_on(Booklet({.difficulty = 5, .pages = 4, .seed = 9}).page(page)).back();
        Player player;
        player.go(ToCodeEntry{});
        player.send(TypeText{code_on(card)});
        player.click(Control::Done);
        ASSERT_TRUE(player.is_on<LevelPlay>());
        player.skip_lesson();
        expect_printed(player.run(), card);
    }
}

}  // namespace
}  // namespace wallfit::worksheet
