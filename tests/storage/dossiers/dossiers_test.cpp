#include "storage/dossiers.h"

#include "tests/storage/support/progress_folder.h"
#include "tests/support/full_disk.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using testing::Field;

struct DossiersTest : ProgressFolder {
    Imported bring(std::vector<Traveller> travellers) {
        return import_profiles(store, shelf, std::move(travellers)).value();
    }
    std::vector<Traveller> everyone() { return export_profiles(store, shelf, "").value(); }

    GameShelf shelf{folder / "games"};
    Traveller minjun = sample_travellers()[0];
};

TEST_F(DossiersTest, WhatIsImportedIsExportedWholeAndASecondImportChangesNothing) {
    EXPECT_EQ(bring(sample_travellers()), (Imported{2, 0}));
    EXPECT_EQ(everyone(), sample_travellers());
    EXPECT_EQ(bring(sample_travellers()), (Imported{0, 2}));
    EXPECT_EQ(everyone(), sample_travellers());
    EXPECT_THAT(shelf.list(),
                ElementsAre(Field(&ShelfEntry::id, "game-3"), Field(&ShelfEntry::id, "game-2")));
    EXPECT_THAT(export_profiles(store, shelf, "b7").value(), ElementsAre(minjun));
    EXPECT_FALSE(export_profiles(store, shelf, "nobody"));
    EXPECT_EQ(connect(kCopyName).number("SELECT count(*) FROM attempts"), 2);
}

TEST_F(DossiersTest, ANamesakeIsNumberedAndStaysSoOnASecondImport) {
    add_child("other", "민준");
    bring({minjun});
    bring({minjun});
    EXPECT_THAT(on_disk(),
                ElementsAre(Field(&Profile::name, "민준"), Field(&Profile::name, "민준 (2)")));
}

TEST_F(DossiersTest, ANewcomerDoesNotTakeTheTurnOfWhoeverPlayedLastHere) {
    minjun.dossier.profile.settings[kTurnSetting] = "99";
    bring({minjun});
    EXPECT_FALSE(on_disk().at(0).settings.contains(kTurnSetting));
}

TEST_F(DossiersTest, AnotherChildWithTheSameIdAndGameIdKeepsWhatIsHers) {
    add_child("b7", "Ana");
    SavedLevel hers = minjun.games.at("game-3");
    ASSERT_TRUE(succeeds(shelf.keep("game-2", saved_game_of(hers))));
    EXPECT_EQ(bring({minjun}), (Imported{1, 0}));
    EXPECT_EQ(bring({minjun}), (Imported{0, 1}));

    const auto here = everyone();
    ASSERT_EQ(here.size(), 2U);
    EXPECT_EQ(here[0], (Traveller{{{.id = "b7", .picture = 1, .name = "Ana"}}}));
    EXPECT_EQ(shelf.load("game-2")->game.level, hers);
    ASSERT_EQ(here[1].dossier.attempts.size(), 2U);
    const SavedLevel& his = here[1].games.at(here[1].dossier.attempts[1].attempt.game_id);
    EXPECT_EQ(his.deeds, minjun.games.at("game-2").deeds);
    EXPECT_EQ(his.profile, here[1].dossier.profile.id);
    EXPECT_EQ(shelf.list().size(), 3U);
}

TEST_F(DossiersTest, AChildWhoseIdWasNumberedStaysApartThoughNameless) {
    const std::vector<Traveller> two{{{{.id = "b7", .name = "Ana"}}},
                                     {{{.id = "b7_2", .stars = {{1, 3}}}}}};
    EXPECT_EQ(bring(two), (Imported{2, 0}));
    EXPECT_EQ(bring(two), (Imported{0, 2}));
    EXPECT_EQ(everyone(), two);
}

TEST_F(DossiersTest, ASharedGameOutweighsAMissingName) {
    add_child("b7", "Ana");
    bring({minjun});
    add_child("b7", "");
    EXPECT_EQ(bring({minjun}), (Imported{0, 1}));
    EXPECT_THAT(on_disk().at(0).stars, testing::IsEmpty());
}

TEST_F(DossiersTest, PlayOnTwoComputersAddsUpThoughTheChildWasRenamed) {
    bring({minjun});
    add_child("b7", "Minjun");
    ASSERT_TRUE(
        succeeds(store.save({"b7", change::Finish{{.game_id = "here", .level = 2, .stars = 2}}})));
    ASSERT_TRUE(succeeds(store.save({"b7", change::Setting{"language", "en"}})));

    Profile& away = minjun.dossier.profile;
    away.stars = {{1, 1}, {2, 3}, {73, 2}};
    away.ratings[2] = {90, 6};
    away.unfinished.clear();
    minjun.dossier.attempts.push_back({{"game-3", Skill::Ship, 73, 1, 2}, 1'700'000'300});
    minjun.games.at("game-3").puzzle.deeds.emplace_back("hint");
    EXPECT_EQ(bring({minjun}), (Imported{0, 1}));
    bring({sample_travellers()[0]});  // The older file takes nothing back.

    const Dossier merged = everyone().at(0).dossier;
    EXPECT_EQ(merged.profile.name, "Minjun");
    EXPECT_EQ(merged.profile.stars, (Stars{{1, 3}, {2, 3}, {73, 2}}));
    EXPECT_EQ(merged.profile.ratings[2], (Rating{90, 6}));
    EXPECT_EQ(merged.profile.settings.at("language"), "en");
    EXPECT_TRUE(merged.profile.unfinished.empty());
    EXPECT_EQ(merged.attempts.size(), 4U);
    EXPECT_EQ(shelf.load("game-3")->game.level->deed_count(), 2U);
}

TEST_F(DossiersTest, ADeletedGameIsMarkedInTheReportAndItsAttemptStillTravels) {
    bring({minjun});
    EXPECT_TRUE(load_report(store, shelf)->children.at(0).entries.at(1).has_game);
    ASSERT_TRUE(succeeds(shelf.remove("game-2")));
    EXPECT_FALSE(load_report(store, shelf)->children.at(0).entries.at(1).has_game);
    minjun.games.erase("game-2");
    EXPECT_THAT(everyone(), ElementsAre(minjun));
}

TEST_F(DossiersTest, AnImportOntoAFullDiskAddsNoChildAndCanBeTriedAgain) {
    add_child("other");
    {
        const FullDisk full(1000);
        EXPECT_FALSE(import_profiles(store, shelf, sample_travellers()));
    }
    EXPECT_EQ(on_disk().size(), 1U);
    EXPECT_EQ(bring(sample_travellers()), (Imported{2, 0}));
    EXPECT_EQ(everyone().at(1), minjun);
}

TEST_F(DossiersTest, ADamagedDatabaseIsToldOfAndLeftAlone) {
    folder.write(kDatabaseName, "not a database, though long enough to be taken for one");
    EXPECT_FALSE(load_report(store, shelf));
    EXPECT_FALSE(import_profiles(store, shelf, sample_travellers()));
    EXPECT_THAT(folder.names(), ElementsAre(kDatabaseName));
}

}  // namespace
}  // namespace wallfit
