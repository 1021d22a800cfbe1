#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "core/text/base32.h"
#include "core/text/characters.h"
#include "core/text/field_reader.h"
#include "core/text/plain_text.h"
#include "core/text/scanner.h"
#include "tests/core/support/texts.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using testing::Pair;

std::string plain(std::string_view bytes) {
    std::string buffer;
    WorkMeter meter;
    return std::string(plain_text(bytes, buffer, meter).value_or("refused"));
}

std::vector<std::pair<std::size_t, std::string_view>> lines_and_words(std::string_view text) {
    std::vector<std::pair<std::size_t, std::string_view>> found;
    for (Scanner scanner(text); scanner.find_word();) {
        found.emplace_back(scanner.line(), scanner.next_word_on_line());
    }
    return found;
}

TEST(PlainText, DoesNotCopyAscii) {
    const std::string bytes = "1 2\r\n3\x1a";
    std::string buffer;
    WorkMeter meter;
    const std::string_view text = plain_text(bytes, buffer, meter).value();
    EXPECT_EQ(text, "1 2\r\n3");
    EXPECT_EQ(static_cast<const void*>(text.data()), bytes.data());
}

TEST(PlainText, TurnsLookAlikesIntoAsciiAndKeepsOtherLetters) {
    EXPECT_EQ(plain("\uFEFF\u2212\uFF11\u200B0\u3000é벽🧱"), "-10 é벽🧱");
    EXPECT_EQ(plain(utf16_bytes(u"\uFEFF\u2212\uFF11 벽", std::endian::big)), "-1 벽");
}

TEST(PlainText, GuessesNoEncoding) {
    EXPECT_EQ(plain("caf\xE9\xA0x\uFF11\xE2\x80"), "caf\xE9\xA0x1\xE2\x80");
    EXPECT_EQ(plain(utf16_bytes(u"1 100", std::endian::little)), "refused");
}

TEST(PlainText, RefusesHalfAUtf16CharacterWithItsLine) {
    const std::string whole = utf16_bytes(u"\uFEFF1\n🧱", std::endian::little);
    for (const std::string& bytes : {whole.substr(0, 7), whole.substr(0, 8), whole + "\n"}) {
        std::string buffer;
        EXPECT_EQ(describe(plain_text(bytes, buffer).error(), "in"),
                  "in:2: this UTF-16 text has half a character");
    }
}

TEST(Characters, EachByteThatIsNotUtf8IsAReplacementCharacter) {
    // Stray, overlong, a surrogate, and cut short.
    std::string_view bytes = "é\xE9-\xC0\x80-\xED\xA0\x80-🧱\xF0\x9F";
    EXPECT_FALSE(is_utf8(bytes));
    std::string text;
    while (!bytes.empty()) append_utf8(text, take_character(bytes));
    EXPECT_EQ(text, "é�-��-���-🧱��");
    EXPECT_TRUE(is_utf8(text));
}

TEST(Format, IsKnownWhereverAUtf16CharacterFalls) {
    for (const std::u16string start : {u"\uFEFFwallfit puzzle 1 #", u"\uFEFFwallfit puzzle 1 ##"}) {
        std::u16string text = start;
        while (text.size() < kSampleBytes) text += u"🧱";
        EXPECT_TRUE(has_format(utf16_bytes(text, std::endian::big), "puzzle"));
    }
}

TEST(Base32, TakesLookAlikesOfOtherAlphabetsInEitherCase) {
    for (const char* typed : {"АВЕКМНОРСТУХ-ЗІЈЅ", "авекмнорстух-зіјѕ"})
        EXPECT_EQ(base32::write(base32::read(typed).value(), 12), "ABEKMH0PCTYX-31JS");
    for (const char* typed : {"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "αβεζηικμνορτυχ"})
        EXPECT_EQ(base32::write(base32::read(typed).value(), 14), "ABEZH1KMN0PTYX");
    for (const char* typed : {"Ж", "Ł", "\xC0"}) EXPECT_FALSE(base32::read(typed)) << typed;
}

TEST(PlainText, QuotesAWordSafely) {
    EXPECT_EQ(quote("a\x1b[2J"), "'a?[2J'");
    EXPECT_EQ(quote("caf\xE9"), "'caf�' (not UTF-8 text)");
    EXPECT_EQ(quote(repeated("벽", 100)), "'" + repeated("벽", 24) + "...'");
}

TEST(Scanner, CountsEveryKindOfLineEnd) {
    EXPECT_THAT(lines_and_words("a\nb\r\nc\r\rd"),
                ElementsAre(Pair(1, "a"), Pair(2, "b"), Pair(3, "c"), Pair(5, "d")));
}

TEST(Scanner, PassesOverCommentsAndFences) {
    EXPECT_THAT(lines_and_words("```c++\n1/2#x\n~3// y\n`4````"),
                ElementsAre(Pair(2, "1/2"), Pair(3, "~3"), Pair(4, "4")));
}

TEST(Scanner, KnowsAWholeNumber) {
    for (const auto* word : {"7", "+7", "007", "7.0", "7.000"}) EXPECT_EQ(to_number(word), 7);
    for (const auto* word : {"", "-", "+-7", "7.", "7.5", ".0", "7x", "7e0", "2147483648"}) {
        EXPECT_EQ(to_number(word), std::nullopt) << word;
    }
    EXPECT_EQ(to_number("-2147483648"), INT32_MIN);
}

// The short cut for clean text is taken only far from the end, hence the padding.
TEST(Scanner, ReadsANumberAlikeAnywhereInTheText) {
    for (const std::string word : {"0", "-1", "+5", "-", "--1", "1-", "1x", "2.0", "999999999",
                                   "-999999999", "2147483647", "2147483648", "4294967297"}) {
        for (std::size_t padding = 0; padding < 16; ++padding) {
            const std::string text = "\r\n" + word + std::string(padding, ' ');
            Scanner scanner(text);
            EXPECT_EQ(scanner.next_number(), to_number(word)) << word;
            EXPECT_EQ(scanner.line(), 2);
        }
    }
}

}  // namespace
}  // namespace wallfit
