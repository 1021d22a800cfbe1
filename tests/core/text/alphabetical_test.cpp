#include "core/text/alphabetical.h"

#include <gtest/gtest.h>

#include <string_view>
#include <vector>

namespace wallfit {
namespace {

void expect_in_order(const std::vector<std::string_view>& names) {
    for (std::size_t i = 1; i < names.size(); ++i) {
        EXPECT_LT(alphabetical_key(names[i - 1]), alphabetical_key(names[i]))
            << names[i - 1] << " comes before " << names[i];
    }
}

TEST(Alphabetical, PassesOverAccentsAndCase) {
    expect_in_order({"adam", "Ángel", "Anna", "Ben", "Çağla", "émile", "Eva", "Nguyễn", "Zoe"});
}

TEST(Alphabetical, FilesALetterWithAStrokeUnderThePlainOne) {
    expect_in_order({"Ada", "Ægir", "Agnes", "Dora", "Đức", "Emil", "Lena", "Łukasz", "Mia", "Otto",
                     "Øystein", "Paul", "Weiser", "Weiß", "Weist"});
}

TEST(Alphabetical, PutsAShortNameFirstAndLetsAccentsBreakATie) {
    expect_in_order({"", "Ann", "Ann Z", "Anna", "Jose", "José", "Josef"});
    expect_in_order({"Oakes", "O’Brien", "O'Neill", "Orr"});
}

TEST(Alphabetical, FollowsTheCyrillicAlphabets) {
    expect_in_order({"анна", "Егор", "Ёжик", "Елена", "Жанна", "Ия", "Йозеф", "Катя", "Яна"});
    expect_in_order({"Гнат", "Ґрета", "Дана", "Ема", "Єва", "Зоя", "Іра", "Їжак", "Йосип"});
}

TEST(Alphabetical, FollowsTheKoreanAlphabet) {
    expect_in_order({"가희", "각", "강민", "김민수", "까치", "나리", "이서", "임수", "하준"});
}

TEST(Alphabetical, GivesOneKeyHoweverANameIsTyped) {
    EXPECT_EQ(alphabetical_key("A\u0301ngel"), alphabetical_key("áNGEL"));
    EXPECT_EQ(alphabetical_key("И\u0306озеф"), alphabetical_key("йозеф"));
    EXPECT_EQ(alphabetical_key("\u1100\u1175\u11B7"), alphabetical_key("김"));
}

TEST(Alphabetical, TakesBytesThatAreNotUtf8) { expect_in_order({"a", "B\xFF", "c"}); }

}  // namespace
}  // namespace wallfit
