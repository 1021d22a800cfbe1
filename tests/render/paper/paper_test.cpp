#include <gtest/gtest.h>

#include <set>

#include "assets/assets.h"
#include "core/text/characters.h"
#include "game/player/language.h"
#include "render/paper/pdf.h"
#include "tests/game/worksheets/reading.h"
#include "tests/support/shell.h"

namespace wallfit::worksheet {
namespace {

TEST(LineArt, ReadsStepsFillsAndStrokes) {
    const auto paths = read_line_art(R"(<path d="M1 2.5 C3 4 5 6 7 -8 Z" fill="#c8c8c8"/>
        <path d="M0 0L1 1" fill="none" stroke-width="2.5"/><path d="" fill="currentColor"/>)",
                                     kFaint);
    ASSERT_EQ(paths.value().size(), 3U);
    EXPECT_EQ(paths->at(0).steps.at(1).points.at(2), (Point{7, -8}));
    EXPECT_EQ(paths->at(0).fill, kWallGrey);
    EXPECT_EQ(paths->at(1).fill, std::nullopt);
    EXPECT_EQ(paths->at(1).stroke_width, 2.5F);
    EXPECT_EQ(paths->at(2).fill, kFaint);
    for (const char* svg : {R"(<path d="m1 2"/>)", R"(<path d="M1"/>)", "<circle/>"})
        EXPECT_FALSE(read_line_art(svg, kBlack)) << svg;
}

TEST(LineArt, EveryPictureForPaperCanBeRead) {
    for (const Asset& asset : all_assets()) {
        if (!asset.name.starts_with("art/paper/")) continue;
        EXPECT_TRUE(read_line_art(*find_asset(asset.name), kBlack)) << asset.name;
    }
}

std::set<TextBox> type_boxes_of(std::span<const WorksheetOrder> orders) {
    std::set<TextBox> boxes;
    for (const WorksheetOrder& order : orders) {
        for (const Page& page : lay_out_pages(order)) {
            for (const Block& block : page.blocks) {
                for (const Text& text : marks_of<Text>(block)) boxes.insert(type_box_of(text));
            }
        }
    }
    return boxes;
}

void expect_printable(Typesetter& typesetter, const TextBox& box) {
    const TextLayout layout = typesetter.lay_out(box);
    EXPECT_TRUE(layout.fits) << box.text;
    EXPECT_GE(real(layout.size), std::min(real(box.size) * 0.85F, 7 * kTypeUnitsPerPoint))
        << box.text;
    for (std::string_view rest = box.text; !rest.empty();)
        EXPECT_TRUE(typesetter.has_glyph(take_character(rest))) << box.text;
}

TEST(Worksheet, EveryWordFitsAndHasItsGlyphsInEveryLanguage) {
    const Level smallest{.skill = Skill::Clear, .wall = {1, 1, 1, 1, 1}, .tray = {Piece()}};
    const std::vector<WorksheetOrder> orders{{.difficulty = 1, .pages = 4},
                                             {.difficulty = 4, .pages = 4},
                                             {.difficulty = 7, .pages = 4, .paper = Paper::Letter},
                                             {.homemade = smallest, .homemade_code = "X"},
                                             largest_homemade_order()};
    std::set<TextBox> boxes;
    for (const Language& language : kLanguages) {
        use_translations(*shipped_translations(language.code));
        boxes.merge(type_boxes_of(orders));
    }
    use_translations(*shipped_translations("en"));
    Typesetter typesetter = *Typesetter::create();
    for (const TextBox& box : boxes) expect_printable(typesetter, box);
}

TEST(Pdf, PutsEachMarkWhereThePageSays) {
    constexpr std::size_t kSide = 100;
    const Marks marks{Box{{10, 10, 20, 20}, kWallGrey}, Outline{{40, 10, 20, 20}, kBlack, 0, 4},
                      Line{{{70, 20}, {90, 20}}, 4},
                      Picture{{10, 60, 20, 20}, "paper/line", kPencil},
                      Text{{50, 50, 40, 40}, "+", 40, kBlack}};
    const std::array pages{Page{{kSide, kSide}, {{{}, marks}}}};
    const std::string picture = run_shell("pdftoppm -r 72 -gray", write_pdf(pages, "").value()).out;
    ASSERT_GT(picture.size(), kSide * kSide);
    const auto grey_at = [&](std::size_t x, std::size_t y) {
        return static_cast<unsigned char>(picture[picture.size() - (kSide - y) * kSide + x]);
    };
    EXPECT_NEAR(grey_at(12, 28), kWallGrey.red(), 1);
    EXPECT_EQ(grey_at(12, 32), 255);
    EXPECT_EQ(grey_at(42, 20), 0);
    EXPECT_EQ(grey_at(38, 20), 255);
    EXPECT_EQ(grey_at(50, 20), 255);
    EXPECT_EQ(grey_at(80, 20), 0);
    EXPECT_NEAR(grey_at(28, 78), kPencil.red(), 1);
    EXPECT_EQ(grey_at(70, 70), 0);
}

}  // namespace
}  // namespace wallfit::worksheet
