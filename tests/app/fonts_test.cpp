// The real program, with fonts that ImGui could not read.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/support/sample.h"
#include "tests/support/shell.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

// It has one letter, "a", in one size.
constexpr const char* kBitmapFont = R"(STARTFONT 2.1
FONT -test-dot-medium-r-normal--8-80-75-75-c-80-iso10646-1
SIZE 8 75 75
FONTBOUNDINGBOX 8 8 0 0
STARTPROPERTIES 6
FAMILY_NAME "Dot"
PIXEL_SIZE 8
FONT_ASCENT 8
FONT_DESCENT 0
CHARSET_REGISTRY "ISO10646"
CHARSET_ENCODING "1"
ENDPROPERTIES
CHARS 1
STARTCHAR a
ENCODING 97
SWIDTH 1000 0
DWIDTH 8 0
BBX 8 2 0 0
BITMAP
FF
FF
ENDCHAR
ENDFONT
)";

TEST(Fonts, ThePanelsOpenWithNothingButABitmapFont) {
    const TempFolder folder;
    std::ignore = folder.write("dot.bdf", kBitmapFont);
    const auto settings = folder.write(
        "fonts.conf",
        fmt::format("<fontconfig><dir>{0}</dir><cachedir>{0}/cache</cachedir></fontconfig>",
                    folder.path().string()));
    const Finished run =
        run_shell(fmt::format("FONTCONFIG_FILE={} {} {} --data-dir data --debug --screenshot a.png",
                              shell_word(settings.string()), shell_word(WALLFIT_PROGRAM),
                              shell_word(sample_path().string())));
    EXPECT_EQ(run.exit_code, 0) << run.err;
}

}  // namespace
}  // namespace wallfit
