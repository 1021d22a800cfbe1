#include "game/player/language.h"

#include <gmock/gmock.h>

#include "tests/game/support/player.h"

namespace wallfit {
namespace {

// Which values a pattern shows. Each is a control character, which no text has.
std::string values_shown_by(std::string_view pattern) {
    const std::vector<std::string> values{"\1", "\2", "\3", "\4", "\5", "\6"};
    std::string shown = fill_in(pattern, values);
    std::erase_if(shown, [](char c) { return (c < '\1' || c > '\6') && c != '{' && c != '}'; });
    std::ranges::sort(shown);
    return shown;
}

TEST(Translations, ShowTheSameValuesAsTheirEnglish) {
    for (const Language& language : std::span(kLanguages).subspan(1)) {
        const Translations& translations = *shipped_translations(language.code);
        EXPECT_GT(translations.forms.size(), 400U) << language.code;
        for (const auto& [english, forms] : translations.forms) {
            // A singular may spell out its number; the last form never does.
            EXPECT_EQ(values_shown_by(forms.back()).substr(0, values_shown_by(english).size()),
                      values_shown_by(english))
                << forms.back();
            for (const std::string& form : forms)
                EXPECT_EQ(values_shown_by(form).find_first_of("{}"), std::string::npos) << form;
        }
    }
}

TEST(Translations, FollowTheSystemUntilAChildChooses) {
    Player player;
    player.game = Game({.run_name = "test", .system_language = "pt_BR.UTF-8"});
    EXPECT_THAT(player.text(), testing::HasSubstr("|Jogar|"));
    player.click_under_more(Control::Settings);
    player.click(Control::Language, 0);
    player.click(Control::Home);
    EXPECT_THAT(player.text(), testing::HasSubstr("|Play|"));
}

}  // namespace
}  // namespace wallfit
