#include "core/text/translations.h"

#include <gtest/gtest.h>

namespace wallfit {
namespace {

constexpr std::string_view kRussianRule =
    "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)";

TEST(PluralRule, IsWorkedOutAsCWould) {
    for (std::uint64_t n = 0; n < 300; ++n) {
        const bool is_few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14);
        const std::uint64_t plural = is_few ? 1 : 2;
        ASSERT_EQ(form_by_rule(kRussianRule, n), n % 10 == 1 && n % 100 != 11 ? 0 : plural);
        ASSERT_EQ(form_by_rule("n > 1", n), n > 1 ? 1U : 0U);
    }
}

TEST(PluralRule, NonsenseIsRefused) {
    for (const std::string& rule : {std::string(), std::string("n +"), std::string("(n"),
                                    std::string("n ? 1"), std::string("m"), std::string(9999, '(')})
        EXPECT_FALSE(form_by_rule(rule, 1)) << rule;
}

TEST(Po, ReadsWhatAnEditorSaves) {
    const std::string file =
        "\xEF\xBB\xBF# A note\r\nmsgid \"\"\r\nmsgstr \"\"\r\n\"Language: ru\\n\"\r\n"
        "\"Plural-Forms: nplurals=3; plural=" +
        std::string(kRussianRule) + R"(;\n"

#: src/game/home.cpp
msgid ""
"Say "
"\"yes\""
msgstr "да"

#, fuzzy
msgid "Unsure"
msgstr "нет"

msgid "Not yet"
msgstr ""

msgid "{} move"
msgid_plural "{} moves"
msgstr[0] "ход"
msgstr[1] "хода"
msgstr[2] "ходов"

#~ msgid "Gone"
#~ msgstr "нет")";
    const Translations read = read_po(file).value();
    EXPECT_EQ(read.language, "ru");
    EXPECT_EQ(read.of("Say \"yes\""), "да");
    for (const char* english : {"Unsure", "Not yet", "Gone"}) EXPECT_EQ(read.of(english), english);
    EXPECT_EQ(read.of("{} move", "{} moves", 21), "ход");
    EXPECT_EQ(read.of("{} move", "{} moves", 3), "хода");
    EXPECT_EQ(read.of("{} move", "{} moves", 11), "ходов");
    EXPECT_EQ(read.of("{} star", "{} stars", 2), "{} stars");
}

TEST(Po, AFaultIsRefusedWithItsLine) {
    EXPECT_EQ(read_po("msgid \"a\"\nmsgstr \"b\n").error().line, 2U);
    EXPECT_EQ(read_po("\nmsgid \"a\"\nmsgstr “b”\n").error().line, 3U);
    EXPECT_EQ(read_po("\n\nmsgid \"a\"\n").error().line, 3U);
    EXPECT_EQ(read_po("msgid \"\"\nmsgstr \"charset=KOI8-R\\n\"").error().line, 1U);
    EXPECT_EQ(read_po("msgid \"Back\"\nmsgstr \"Atr\xE1s\"").error().line, 2U);
    EXPECT_EQ(read_po("").error().code, ErrorCode::WrongKind);
}

TEST(FillIn, ReordersValuesAndNeverReadsThemAsPlaces) {
    const std::vector<std::string> values{"{1}", "b"};
    EXPECT_EQ(fill_in("{} {} {}", values), "{1} b {}");
    EXPECT_EQ(fill_in("{1}{0}{7}{", values), "b{1}{7}{");
}

}  // namespace
}  // namespace wallfit
