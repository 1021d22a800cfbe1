#include "core/levels/dealer.h"

#include <gmock/gmock.h>

#include <set>

#include "core/levels/deal_code.h"
#include "core/levels/deal_series.h"
#include "core/levels/level_check.h"
#include "core/levels/level_text.h"
#include "core/levels/solver.h"
#include "core/text/base32.h"
#include "tests/core/support/players.h"

namespace wallfit {
namespace {

template <class Visit>
void for_practice_deals(Skill skill, std::uint64_t seeds, Visit visit) {
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty) {
        for (std::uint64_t seed = 0; seed < seeds; ++seed)
            visit(deal_practice(skill, difficulty, seed));
    }
}

TEST(Dealer, EveryDealIsSoundAndComesBackFromItsCode) {
    for (const Skill skill : kWallSkills) {
        for_practice_deals(skill, 3, [&](const Deal& deal) {
            EXPECT_EQ(deal.level.skill, skill);
            EXPECT_TRUE(check_level(deal.level).has_value()) << deal.code;
            EXPECT_EQ(deal_from_code(deal.code).value().level, deal.level);
            WallRun run(deal.level);
            play_perfectly(run);
            EXPECT_EQ(run.stars(), 3);
        });
    }
}

TEST(Dealer, TheEagerPlayersMedianChanceFallsSteadily) {
    std::vector<Chance> medians;
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty) {
        std::vector<Chance> chances;
        for (std::uint64_t seed = 0; seed < 31; ++seed) {
            Solver solver(deal_clear(difficulty, seed).level);
            EXPECT_TRUE(solver.can_win(solver.start()));
            chances.push_back(solver.eager_chance(solver.start()));
        }
        std::ranges::sort(chances);
        medians.push_back(chances[chances.size() / 2]);
    }
    EXPECT_GE(medians.front(), per_mille(900));
    EXPECT_LE(medians.back(), per_mille(10));
    EXPECT_EQ(std::ranges::adjacent_find(medians, std::less_equal{}), medians.end());
}

TEST(Dealer, ASeriesNeverRepeats) {
    DealSeries series(kEasiest, 7);
    EXPECT_EQ(series.next().code, deal_clear(kEasiest, 7).code);
    std::set<std::string> dealt;
    for (int count = 0; count < 5000; ++count)
        ASSERT_TRUE(dealt.insert(write_level(series.next().level)).second);
}

TEST(Dealer, FillTheGapRisesFromOneBarToAllFive) {
    for_practice_deals(Skill::FillGap, 20, [](const Deal& deal) {
        WallRun run(deal.level);
        EXPECT_THAT(deal.level.questions.size(), testing::AnyOf(2U, 3U, 4U));
        play_perfectly(run, [](const WallRun& now, const WallMove& answer) {
            int to_mend = 0;
            for (std::size_t bar = 0; bar < kPieceBars; ++bar)
                to_mend += now->pieces()[0][bar] != (*answer.shaped)[bar] ? 1 : 0;
            EXPECT_GE(to_mend, now->level().difficulty >= 7 ? 5 : 1);
            EXPECT_LE(to_mend, now->level().difficulty <= 3 ? 2 : 5);
            EXPECT_LE(now->wall().size(), 20U);
        });
    });
}

TEST(Dealer, WhichPieceOffersTheMirrorImageAndNoDecoyFits) {
    for_practice_deals(Skill::WhichPiece, 20, [](const Deal& deal) {
        WallRun run(deal.level);
        play_perfectly(run, [](const WallRun& now, const WallMove& answer) {
            const auto fits = [&](const Piece& piece) {
                return !fits_in(now->wall(), piece).empty();
            };
            EXPECT_THAT(now->pieces().size(), testing::AnyOf(2U, 3U, 4U));
            EXPECT_EQ(std::ranges::count(now->pieces(), Piece(now->pieces()[answer.slot].turned())),
                      1);
            EXPECT_EQ(std::ranges::count_if(now->pieces(), fits), 1);
        });
    });
}

// A failure here means that old codes would deal new puzzles: see kDealerVersion.
TEST(Dealer, ACodeAlwaysDealsTheSamePuzzle) {
    EXPECT_EQ(deal_clear(1, 1).code, "104-G4Q-613");
    EXPECT_EQ(
        write_level(deal_from_code("104-G4Q-613").value().level),
        "skill clear difficulty 1\nwall 3 2 1 3 4 1 2 3 1 3\ntray 4 1 2 4 3\ntray 1 3 1 2 1\n");

    std::uint64_t signature = 0;
    const auto sign = [&](const Deal& deal) {
        for (const char c : deal.code + write_level(deal.level))
            signature = Random(signature + static_cast<unsigned char>(c)).next();
    };
    for (const Skill skill : kWallSkills) {
        if (skill != Skill::Quest) for_practice_deals(skill, 3, sign);
    }
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty)
        sign(deal_clear(difficulty, 1));
    EXPECT_EQ(signature, 8'445'265'820'014'520'515U);

    signature = 0;
    for_practice_deals(Skill::Quest, 3, sign);
    EXPECT_EQ(signature, 6'544'821'880'022'052'446U);
}

TEST(DealCode, CatchesEveryWrongCharacterAndEverySwap) {
    for (std::uint32_t seed = 0; seed < kDealSeeds; seed += 9'999'991) {
        const DealOrder order{Skill::Master, 1 + static_cast<int>(seed % 10), seed};
        std::string code = write_code(order);
        std::erase(code, '-');
        ASSERT_EQ(read_code(code), order);
        for (std::size_t at = 0; at < code.size(); ++at) {
            std::string wrong = code;
            if (at > 0) std::swap(wrong[at - 1], wrong[at]);
            EXPECT_EQ(read_code(wrong).has_value(), wrong == code) << wrong;
            wrong = code;
            for (const char c : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
                wrong[at] = c;
                EXPECT_EQ(read_code(wrong).has_value(), wrong == code) << wrong;
            }
        }
    }
}

TEST(DealCode, IsReadAsPeopleTypeIt) {
    const DealOrder order{std::nullopt, 1, 27};
    ASSERT_EQ(write_code(order), "100-000-0VY");
    for (const char* typed :
         {"1000000vY", " lOo ooo 0uY\n", "I00\u2013000\u00a00VY", "\uff1100-000-0VY"}) {
        EXPECT_EQ(read_code(typed), order) << typed;
    }
    for (const char* typed : {"", "100-000-0V", "100-000-0VY0", "100-000-0V?"}) {
        EXPECT_EQ(read_code(typed).error().code, ErrorCode::Malformed) << typed;
    }
    base32::Digits newer{kDealerVersion + 1, 0, 0, 0, 0, 0, 0, 27};
    newer.push_back(base32::check_digit(newer));
    EXPECT_EQ(read_code(base32::write(newer, 3)).error().code, ErrorCode::TooNew);
}

}  // namespace
}  // namespace wallfit
