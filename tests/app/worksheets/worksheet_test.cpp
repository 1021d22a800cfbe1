// `wallfit --worksheet`, with its files read by poppler.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace wallfit {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// `sheet ARGS` writes a.pdf.
Finished run_with_sheet(const std::string& script, std::string_view input = {}) {
    return run_shell(
        "unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER PAPERSIZE LC_ALL LC_PAPER "
        "LC_MESSAGES LANGUAGE; export LANG=C XDG_DATA_HOME=\"$PWD/data\"; wallfit=" +
            shell_word(WALLFIT_PROGRAM) + R"(; sheet() { "$wallfit" --worksheet a.pdf "$@"; }; )" +
            script,
        input);
}

TEST(WorksheetCommand, WritesThePagesThenTheirKeyAsVectorsWithFontsInside) {
    const Finished run =
        run_with_sheet(R"sh(sheet --difficulty 7 --pages 3 --seed 1 && pdfinfo a.pdf &&
        pdffonts a.pdf && echo "images $(pdfimages -list a.pdf | tail -n +3 | wc -l)" &&
        for page in 1 2 3 4 5 6; do pdftotext -f $page -l $page a.pdf - | grep -c Answers; done | xargs)sh");
    EXPECT_EQ(run.err, "");
    EXPECT_THAT(run.out, ContainsRegex("Pages: +6\n"));
    EXPECT_THAT(run.out, ContainsRegex("Andika.* yes yes yes"));
    EXPECT_THAT(run.out, HasSubstr("images 0\n0 0 0 1 1 1\n"));
}

TEST(WorksheetCommand, TheSameSeedGivesTheSameBytesInAFileOrAPipe) {
    const Finished run = run_with_sheet(R"(sheet --seed 5 && ! pdfinfo a.pdf | grep CreationDate &&
        "$wallfit" --worksheet - --seed 5 | cmp - a.pdf && mv a.pdf b.pdf &&
        sheet --seed 6 && ! cmp -s a.pdf b.pdf && ls)");
    EXPECT_EQ(run.exit_code, 0) << run.err;
    EXPECT_THAT(run.out, Not(HasSubstr("data")));
}

TEST(WorksheetCommand, APrintedCodeIsOneThatTheGameTakes) {
    const Finished run = run_with_sheet(R"sh(sheet --kind clear && code=$(pdftotext a.pdf - |
        grep -E -m1 -o '[0-9A-Z]{3}-[0-9A-Z]{3}-[0-9A-Z]{3}') &&
        "$wallfit" --code "$code" --screenshot a.png)sh");
    EXPECT_EQ(run.exit_code, 0) << run.err;
}

TEST(WorksheetCommand, PaperFollowsTheFlagThenTheCountry) {
    const auto paper_with = [](const std::string& variables, const std::string& flag = "") {
        return run_with_sheet("export " + variables + "; sheet --pages 1 " + flag +
                              " && pdfinfo a.pdf")
            .out;
    };
    EXPECT_THAT(paper_with("LANG=C"), HasSubstr("(A4)"));
    EXPECT_THAT(paper_with("LANG=en_US.UTF-8"), HasSubstr("(letter)"));
    EXPECT_THAT(paper_with("LANG=en_US.UTF-8 LC_PAPER=de_DE"), HasSubstr("(A4)"));
    EXPECT_THAT(paper_with("LANG=en_GB PAPERSIZE=letter"), HasSubstr("(letter)"));
    EXPECT_THAT(paper_with("LANG=en_US.UTF-8", "--paper A4"), HasSubstr("(A4)"));
}

TEST(WorksheetCommand, PrintsKoreanVietnameseAndRussian) {
    const Finished run = run_with_sheet(
        "cat >x.po; sheet --pages 1 --lang x.po && pdffonts a.pdf && pdftotext a.pdf -", R"(
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nLanguage: ko\n"

msgid "Fill the gap"
msgstr "빈틈 채우기"

msgid "Name"
msgstr "Họ và tên của trẻ"

msgid "Difficulty {}"
msgstr "Сложность {}"
)");
    EXPECT_EQ(run.err, "");
    for (const char* words : {"빈틈 채우기", "Họ và tên của trẻ", "Сложность 3"})
        EXPECT_THAT(run.out, HasSubstr(words));
    EXPECT_THAT(run.out, Not(ContainsRegex(" no +(yes|no) ")));
}

TEST(WorksheetCommand, RefusesBadUsageAndWritesNothing) {
    for (const char* flags : {"--difficulty 11", "--pages 0", "--pages 101", "--paper a3",
                              "--kind ship", "--mode free"}) {
        const Finished run =
            run_with_sheet(std::string("sheet ") + flags + "; code=$?; ls; exit $code");
        EXPECT_EQ(run.exit_code, 2) << flags;
        EXPECT_THAT(run.err, HasSubstr(std::string(flags).substr(0, 6)));
        EXPECT_THAT(run.out, Not(HasSubstr("a.pdf")));
    }
    EXPECT_THAT(run_with_sheet("\"$wallfit\" --pages 2").err, HasSubstr("requires --worksheet"));
    const Finished unwritable = run_with_sheet("mkdir a.pdf; sheet");
    EXPECT_EQ(unwritable.exit_code, 2);
    EXPECT_THAT(unwritable.err, testing::StartsWith("a.pdf: "));
}

}  // namespace
}  // namespace wallfit
