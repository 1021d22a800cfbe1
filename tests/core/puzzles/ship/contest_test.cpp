#include "core/puzzles/ship/ship.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.h"
#include "tests/core/support/texts.h"

namespace wallfit::ship {
namespace {

std::string answer_to(std::string_view input) {
    const auto output = solve(input);
    return output ? *output : describe(output.error(), "in");
}

std::string by_roll_call(const std::vector<std::string_view>& roles) {
    std::string names;
    for (const std::string_view wave : {" rat ", " woman child ", " man ", " captain "}) {
        for (std::size_t i = 0; i < roles.size(); ++i) {
            if (wave.find(fmt::format(" {} ", roles[i])) != std::string_view::npos)
                names += fmt::format("N{}\n", i);
        }
    }
    return names;
}

TEST(ShipContest, AgreesWithARollCallOfEachWaveForEveryCrewSize) {
    constexpr std::array<std::string_view, 4> kRoles{"rat", "woman", "child", "man"};
    Random random(1);
    for (std::size_t size = 1; size <= 100; ++size) {
        std::vector<std::string_view> roles{"captain"};
        while (roles.size() < size) roles.push_back(kRoles.at(random.below(kRoles.size())));
        random.shuffle(roles);
        std::string input = fmt::format("{}\n", size);
        for (std::size_t i = 0; i < size; ++i) input += fmt::format("N{} {}\n", i, roles[i]);
        ASSERT_EQ(answer_to(input), by_roll_call(roles)) << input;
    }
}

TEST(ShipContest, TakesRolesInAnyCaseAndNamesThatLookLikeRoles) {
    EXPECT_EQ(answer_to("3\nRat CAPTAIN\nCaptain Man\nMan rAt\n"), "Man\nCaptain\nRat\n");
}

TEST(ShipContest, ReadsUntidyTextAsClean) {
    for (const char* input :
         {"\uFEFF2\r\nJack captain\r\nAl rat\r\n\x1a", "2\rJack\tcaptain\r\r  Al   rat",
          "２\nJack\u00A0captain\nAl\u3000ｒａｔ\n",
          "2\n\"Jack\",\"captain\"\n'Al';'rat' # small\n", "2 Jack captain Al rat"}) {
        EXPECT_EQ(answer_to(input), "Al\nJack\n") << input;
    }
}

TEST(ShipContest, PrintsNamesAsTheyWereWritten) {
    for (const char* name : {"O'Neil", "O’Neil", "'Aisha", "Nunu’", "D'Arcy-O'Hara", "Ann–Li",
                             "Zoë", "Дима", "민수", "Ｊｏ", "𠮷田", "علی\u200Cرضا"}) {
        EXPECT_EQ(answer_to(fmt::format("2\nO captain\n{} rat\n", name)),
                  fmt::format("{}\nO\n", name));
    }
}

TEST(ShipContest, KeepsNamesWholeFromUtf16) {
    constexpr std::u16string_view kInput =
        u"\uFEFF4\r\nO’Neil captain\r\nДима man\r\n민수 child\r\n𠮷田 rat\r\n";
    for (const auto order : {std::endian::little, std::endian::big})
        EXPECT_EQ(answer_to(utf16_bytes(kInput, order)), "𠮷田\n민수\nДима\nO’Neil\n");
}

TEST(ShipContest, RefusesANameThatIsNotUtf8ButNotATitleOrComment) {
    const std::string ivan = "\xC8\xE2\xE0\xED";  // In Windows-1251.
    EXPECT_EQ(answer_to("2\nAl rat\n" + ivan + " captain\n"),
              "in:3: this name is not UTF-8 text; save the file as UTF-8");
    EXPECT_EQ(answer_to(ivan + " 1\n1\nAl captain # " + ivan), "Al\n");
}

TEST(ShipContest, RefusesBadInputWithLineAndCause) {
    const std::vector<std::array<std::string_view, 2>> cases{
        {"", "in:1: the input is empty"},
        {"Jack captain\n", "in:1: expected the crew's size from 1 to 100, found 'Jack'"},
        {"0\n", "in:1: expected the crew's size from 1 to 100, found '0'"},
        {"\n101\n", "in:2: expected the crew's size from 1 to 100, found '101'"},
        {"2\nJack captain\n",
         "in:2: expected another member of the crew, found the end of the input"},
        {"1\nJack captain\nAl rat\n", "in:3: expected the end of the input, found 'Al'"},
        {"2\nJack\nAl rat\n",
         "in:2: expected rat, woman, child, man or captain after 'Jack', "
         "found the end of the line"},
        {"1\nJack cook\n",
         "in:2: expected rat, woman, child, man or captain after 'Jack', found 'cook'"},
        {"2\nJack captain\nJack rat\n", "in:3: the name 'Jack' is also on line 2"},
        {"2\nJack captain\nAl captain\n", "in:3: a second captain; the first is on line 2"},
        {"1\nAl rat\n", "in:2: the crew has no captain"},
        {"1\nA\x1bl captain\n", "in:2: the name 'A?l' has a control character"},
        {"\x01\x02",
         "in: this is a binary file, not text in UTF-8 or in UTF-16 with a byte order mark"},
    };
    for (const auto& [input, message] : cases) EXPECT_EQ(answer_to(input), message);
    EXPECT_THAT(answer_to(std::string(2'000'000, ' ')), testing::HasSubstr("over 1 MiB"));
}

}  // namespace
}  // namespace wallfit::ship
