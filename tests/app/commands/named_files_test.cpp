// The files that `wallfit` is told to read and write.
#include <gmock/gmock.h>

#include "app/language.h"
#include "tests/support/sample.h"
#include "tests/support/shell.h"

namespace wallfit {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// game.txt is a copy of the sample, and the last line printed says whether it still is.
Finished run_beside_a_game(const std::string& script) {
    return run_shell(
        "unset DISPLAY WAYLAND_DISPLAY; export XDG_DATA_HOME=\"$PWD/data\"; wallfit() { " +
            shell_word(WALLFIT_PROGRAM) + " \"$@\"; echo $?; }; cat >game.txt; " + script +
            "; cmp -s in game.txt && echo whole",
        sample_text());
}

TEST(NamedFiles, NoOptionReplacesAGame) {
    for (const std::string option : {"--record", "--screenshot", "--worksheet"}) {
        const Finished run =
            run_beside_a_game("wallfit " + option + " game.txt; test -e data && echo began");
        EXPECT_EQ(run.out, "2\nwhole\n") << option;
        EXPECT_THAT(run.err, StartsWith("game.txt: not replaced, because it is not "));
    }
}

TEST(NamedFiles, NoOptionReplacesAnInput) {
    const Finished game = run_beside_a_game("ln -s game.txt link; wallfit game.txt --record link");
    EXPECT_EQ(game.out, "2\nwhole\n");
    EXPECT_THAT(game.err, StartsWith("link: not replaced, because it is the input game.txt"));
    const Finished words = run_beside_a_game(
        R"(printf 'msgid "a"\nmsgstr "b"\n' >x.po; wallfit --lang x.po --worksheet ./x.po)");
    EXPECT_THAT(words.err, StartsWith("./x.po: not replaced, because it is the input x.po"));
}

TEST(NamedFiles, AScreenshotReplacesAnEarlierOne) {
    const Finished run = run_beside_a_game(
        "wallfit --screenshot a.png; cp a.png b.png; wallfit game.txt --screenshot a.png; "
        "cmp -s a.png b.png || echo new");
    EXPECT_EQ(run.out, "0\n0\nnew\nwhole\n");
}

TEST(NamedFiles, ASecondWorksheetKeepsTheKeyToTheFirst) {
    const Finished run = run_beside_a_game(
        "sheet() { wallfit --worksheet week.pdf --pages 1 \"$@\"; }; sheet --seed 5; "
        "cp week.pdf first; sheet --seed 5; sheet; sheet --seed 6; cmp first week.pdf");
    EXPECT_EQ(run.out, "0\n0\n2\n2\nwhole\n");
    EXPECT_THAT(run.err, StartsWith("week.pdf: not replaced, because it holds other pages"));
}

TEST(NamedLanguage, APoFileIsReadWhateverTheCaseOfItsName) {
    const TempFolder folder;
    const auto file = folder.write("de.PO", "msgid \"Back\"\nmsgstr \"Retour\"\n");
    EXPECT_EQ(translations_named(file).value()->of("Back"), "Retour");
    EXPECT_THAT(translations_named("de.PO").error().cause, StartsWith("de.PO: no such file"));
}

TEST(NamedLanguage, OnlyALocalesNameGivesAShippedLanguage) {
    for (const char* name : {"de", "DE", "de-AT", "de_DE.UTF-8", "de_DE.ISO-8859-15@euro"})
        EXPECT_EQ(translations_named(name).value()->language, "de") << name;
    for (const char* name : {"de.mo", "de.pot", "de.po~", "de.po.txt", "de_DE.mo", "de_DE.UTF-8.mo",
                             "de-draft", "de_DE/words"}) {
        const auto found = translations_named(name);
        ASSERT_FALSE(found) << name;
        EXPECT_THAT(found.error().cause, HasSubstr("is not a .po file"));
    }
}

}  // namespace
}  // namespace wallfit
