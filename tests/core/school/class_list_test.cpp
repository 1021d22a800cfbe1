#include "core/school/class_list.h"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "core/progress/import.h"
#include "core/progress/merge.h"
#include "core/school/enrolment.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using Names = std::vector<std::string>;

// The names between bars, or else the line and the cause.
std::string reading_of(std::string_view text) {
    const auto list = read_class_list(text);
    if (!list) return std::to_string(list.error().line) + ": " + list.error().cause;
    return fmt::format("{}", fmt::join(list->names, "|"));
}

TEST(ClassList, ReadsOneClassHoweverItIsKept) {
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): some take two lines.
    for (const char* text : {
             "Ana Ruiz\nBen Okoye\nZoë O'Neil\n",
             "\xEF\xBB\xBF  Ana\xC2\xA0 Ruiz \r\n\r\nBen Okoye\r\n\r\nZoë O'Neil",
             "Ana Ruiz\rBen Okoye\rZoe\xCC\x88 O'Neil\r",
             "Owls\n1. Ana Ruiz\n2) Ben Okoye\n10 - Zoë O'Neil\n",
             "Class 3B\n• Ana Ruiz\n• Ben Okoye\n• Zoë O'Neil\nTotal: 3\n",
             "3B\nAna Ruiz\nBen Okoye\nZoë O'Neil",
             "Mrs Hill's class\n\nAna Ruiz\nBen Okoye\nZoë O'Neil\n",
             "Ruiz, Ana\nOkoye, Ben\nO'Neil, Zoë\n",
             "1. Ruiz, Ana\n2. Okoye, Ben\n3. Zoë O'Neil\n",
             "Ana Ruiz, Ben Okoye, Zoë O'Neil\n",
             "Name\nRuiz, Ana\nOkoye, Ben\nO'Neil, Zoë\n",
             "Student name,Born\n\"Ruiz, Ana\",2019-01-02\n\"Okoye, Ben\",\n\"O'Neil, Zoë\",1\n",
             "Year 3,,\n,,\nLAST_NAME,FIRST_NAME,Notes\nRuiz,Ana,\"a, "
             "\"\"b\"\"\nc\"\n,,\nOkoye,Ben,\n"
             "O'Neil,Zoë,\n",
             "sep=;\nNr.;Name;Vorname\n1;Ruiz;Ana\n2;Okoye;Ben\nNr.;Name;Vorname\n3;O'Neil;Zoë\n",
             "Nom\tPrénom\tNom du parent\nRuiz\tAna\tX\nOkoye\tBen\tY\nO'Neil\tZoë\tZ\n",
             "Apellidos|Nombre\nRuiz|Ana\nOkoye|Ben\nO'Neil|Zoë\n",
             "Nome;Sobrenome\nAna;Ruiz\nBen;Okoye\nZoë;O'Neil\n",
             "Фамилия;Имя\nRuiz;Ana\nOkoye;Ben\nO'Neil;Zoë\n",
             "Student,Name,First name\n17,Ana Ruiz,Ana\n18,Ben Okoye,Ben\n19,Zoë O'Neil,Zoë\n",
             "Owls\n1\tAna Ruiz\tF\tOwls\ta@x.example\n2\tBen Okoye\tM\tOwls\t\n3\tZoë "
             "O'Neil\tF\tOwls\t\n",
             "Ana Ruiz, 7\nBen Okoye, 8\nZoë O'Neil, 7\n",
         })
        EXPECT_EQ(reading_of(text), "Ana Ruiz|Ben Okoye|Zoë O'Neil") << text;
    // NOLINTEND(bugprone-suspicious-missing-comma)
}

TEST(ClassList, PutsTheFamilyNameWhereItsLanguageDoes) {
    EXPECT_EQ(reading_of("번호,성,이름\n1,김,민준\n2,이,서연\n"), "김민준|이서연");
    EXPECT_EQ(reading_of("STT,Họ đệm,Tên\n1,Nguyễn Văn,An\n"), "Nguyễn Văn An");
    EXPECT_EQ(reading_of("Ho\nTen\n子\n"), "Ho|Ten|子");
}

TEST(ClassList, ReadsExcelsUnicodeText) {
    EXPECT_EQ(reading_of(std::string("\xFF\xFEN\0a\0m\0e\0\r\0\n\0Z\0o\0\xEB\0", 20)), "Zoë");
}

TEST(ClassList, SaysWhichLinesItLeftOut) {
    EXPECT_THAT(read_class_list("Class 3B\n\nName;Mark\nAna;1\n;7\nTotal: 1;8\nTOTAL;8\nИтого;8\n")
                    ->lines_passed_over,
                ElementsAre(1, 5, 6, 7, 8));
}

TEST(ClassList, NamesTheLineAndCauseOfWhatIsAmbiguous) {
    const auto expect = [](std::string_view text, const char* start) {
        EXPECT_THAT(reading_of(text), testing::StartsWith(start)) << text;
    };
    expect("Ruiz,Ana\nOkoye,Ben\n", "1: columns 1 and 2 could both be names");
    expect("Name;Name\nAna;Eva\n", "1: columns 1 and 2 are both headed as names");
    expect("1;2\n3;4\n", "1: no column seems to hold names");
    expect("Name;Ort\nAna;K\xF6ln\nZo\xEB;Bonn\n", "3: this name is not UTF-8");
    expect("Ana\n\"Ben\nCai\n", "2: a quotation mark is not closed");
    expect("Name\nAna\nBen, Cai, Dee\n", "3: 'Ben, Cai, Dee' has two commas");
    expect("PK\x03\x04", "0: this is not plain text");
    expect("wallfit profiles 2\n", "0: this is a file of Wallfit's own");
    for (const char* empty : {"", " \n", "Name\n"}) expect(empty, "0: there is no name in it");
}

TEST(ClassList, KeepsALongNameWholeOrRefusesIt) {
    const std::string longest = "Maria de los Ángeles Fernández de Córdoba y Ruiz";
    EXPECT_EQ(reading_of(longest), longest);
    EXPECT_THAT(reading_of("Ana\n" + longest + "a"),
                testing::AllOf(testing::StartsWith("2: "), testing::HasSubstr("49 characters")));
}

Names names_of(const std::vector<Profile>& children) {
    Names names;
    for (const Profile& child : children) names.push_back(child.name);
    return names;
}

TEST(Enrolment, AddsWhoIsMissingAndASecondRunAddsNobody) {
    std::vector<Profile> here{{.id = "a", .name = "zoe\xCC\x88"}, {.id = "b", .name = "Ben"}};
    const Names list{"Zoë", "Ben", "Zoe", "Ben"};
    const auto added = enrol(list, here, "run");
    EXPECT_THAT(names_of(added), ElementsAre("Zoe", "Ben (2)"));
    for (const ProfileChange& child : added) apply_change(here, child);
    EXPECT_EQ(here.size(), 4U);
    EXPECT_THAT(enrol(list, here, "next"), testing::IsEmpty());
}

TEST(Enrolment, SharesThePicturesOutEvenly) {
    const auto children = enrol(Names(2 * kPictureCount, "Ana"), {}, "run");
    for (int picture = 0; picture < static_cast<int>(kPictureCount); ++picture)
        EXPECT_EQ(std::ranges::count(children, picture, &Profile::picture), 2);
}

TEST(Joining, OneChildGetsAllOfTheOthersWorkAndKeepsTheirOwnName) {
    std::vector<Profile> here;
    apply_change(here, level_won("a", 1));
    apply_change(here, level_won("b", 2));
    apply_change(here, {.id = "a", .name = "Ana", .settings = {{"music", "on"}}, .renames = 1});
    apply_change(here, {.id = "b", .name = "Anna", .settings = {{"music", "off"}}, .renames = 5});
    for (const ProfileChange& change : join_children(here[0], here[1])) apply_change(here, change);
    EXPECT_EQ(here[0].name, "Ana");
    EXPECT_EQ(here[0].settings.at("music"), "on");
    EXPECT_EQ(std::vector({here[0].stars.size(), here[0].games.size(), here[0].attempts.size()}),
              std::vector<std::size_t>(3, 2));
    EXPECT_TRUE(here[1].is_deleted);
}

}  // namespace
}  // namespace wallfit
