#include "game/worksheets/rule_strip.h"

#include <array>
#include <string>
#include <vector>

#include "core/wall/fit.h"
#include "game/player/language.h"
#include "game/worksheets/brickwork.h"
#include "game/worksheets/card.h"
#include "game/worksheets/quest_scene.h"
#include "game/worksheets/question_cards.h"
#include "game/worksheets/tray_cards.h"

namespace wallfit::worksheet {
namespace {

// One example runs through every picture: this piece fills these bars up to kExampleTop.
constexpr Window kExampleBars{3, 2, 1, 3, 3};
constexpr Piece kExamplePiece({1, 1, 3, 2, 1});
constexpr int kExampleTop = 4;
static_assert(shape_sought_by(kExamplePiece) == shape_of(kExampleBars));

// More frames than fit across an upright page take two rows, in a strip this high.
constexpr std::size_t kMostFramesAcross = 4;
constexpr float kTwoRowStrip = 168;

// Every picture is drawn on this many cells.
constexpr Size kFrameCells{16, 5.6F};

void ink_sign(Marks& marks, std::string_view name, Squares squares, float column, float level) {
    marks.emplace_back(Picture{squares.rect(column, level, 2.4F, 2.4F), name, kBlack});
}

void picture_gap(Marks& marks, Squares squares) {
    ink_empty_squares(marks, kExampleTop, squares.from(5.5F));
    ink_wall(marks, kExampleBars, squares.from(5.5F));
    for (int count = 1; count <= 3; ++count) {
        marks.emplace_back(Text{squares.rect(7.5F, real(count), 1, 1), std::to_string(count),
                                squares.cell * 0.85F, kBlack});
    }
}

void picture_colouring(Marks& marks, Squares squares) {
    const Squares wall = squares.from(5.5F);
    ink_wall(marks, kExampleBars, wall);
    ink_turned(marks, kExamplePiece, kExampleTop, wall, kPencil);
    for (std::size_t column = 0; column < kPieceBars; ++column) {
        marks.emplace_back(Text{wall.rect(real(column), kExampleTop + 0.1F, 1, 1.4F),
                                std::to_string(kExamplePiece.turned()[column]),
                                squares.cell * 1.15F, kBlack});
    }
    ink_sign(marks, "paper/pencil", squares, 11, 2.4F);
}

void picture_drawing(Marks& marks, Squares squares) {
    ink_turned(marks, kExamplePiece, kExampleTop, squares.from(1), kPencil);
    ink_sign(marks, "paper/turn", squares, 6.8F, 1.2F);
    ink_empty_squares(marks, kExampleTop, squares.from(10));
    ink_piece(marks, kExamplePiece, squares.from(10), kPencil);
}

void picture_turning(Marks& marks, Squares squares) {
    ink_piece(marks, kExamplePiece, squares.from(1, 1), kPencil);
    ink_sign(marks, "paper/turn", squares, 6.8F, 1.3F);
    ink_turned(marks, kExamplePiece, kExampleTop, squares.from(10), kPencil);
}

void picture_no_gaps(Marks& marks, Squares squares) {
    ink_wall(marks, kExampleBars, squares);
    ink_resting(marks, kExamplePiece, kExampleBars, 0, squares, kPencil);
    ink_sign(marks, "paper/tick", squares, 5.2F, 0.8F);
    const Squares wrong = squares.from(8.4F);

    ink_wall(marks, kExampleBars, wrong);
    ink_resting(marks, Piece(), kExampleBars, 0, wrong, kPencil);
    ink_sign(marks, "paper/cross", squares, 13.6F, 0.8F);
}

void picture_choosing(Marks& marks, Squares squares) {
    const std::array choices{Piece(kExamplePiece.turned()), kExamplePiece};
    for (std::size_t slot = 0; slot < choices.size(); ++slot) {
        const Squares place = squares.from(1 + 6.5F * real(slot), 2.4F);
        const Rect letter = place.rect(1.4F, -2.4F, 2.2F, 2.2F);
        ink_piece(marks, choices.at(slot), place, kPencil);
        marks.emplace_back(Text{letter, letter_of(slot), squares.cell * 1.3F, kBlack});
        if (choices.at(slot) == kExamplePiece) ink_ring(marks, letter);
    }
    ink_sign(marks, "paper/pencil", squares, 11.6F, 0);
}

// The example's bars twice over, with the piece on the second.
void picture_rightmost(Marks& marks, Squares squares) {
    constexpr auto kWall = std::to_array<Height>({3, 2, 1, 3, 3, 1, 1, 3, 2, 1, 3, 3, 1});
    const Squares wall = squares.from(1.5F, 0.3F);
    ink_wall(marks, kWall, wall);
    ink_resting(marks, kExamplePiece, kWall, 7, wall, kPencil);
    marks.emplace_back(Picture{wall.rect(3.6F, 2.9F, 2.4F, 2.4F), "paper/arrow", kBlack});
}

void picture_circling(Marks& marks, Squares squares) {
    picture_rightmost(marks, squares);
    marks.emplace_back(Outline{squares.rect(7.9F, -0.3F, 6.2F, 5.2F), kBlack, squares.cell, 1.6F});
}

void picture_cutting(Marks& marks, Squares squares) {
    ink_cut_out(marks, kExamplePiece, 0, {squares.at(3, 0.6F), squares.cell * 1.4F});
    marks.emplace_back(Picture{squares.rect(9, 2.2F, 3.2F, 3.2F), "paper/scissors", kBlack, 180});
}

void picture_pushing(Marks& marks, Squares squares) {
    ink_wall(marks, std::to_array<Height>({1, 2}), squares);
    ink_wall(marks, kExampleBars, squares.from(2.8F, 1.4F));
    marks.emplace_back(Picture{squares.rect(0.4F, 3, 2.4F, 2.4F), "paper/scissors", kBlack, 60});
    ink_wall(marks, std::to_array<Height>({2}), squares.from(8.6F));
    ink_sign(marks, "paper/arrow", squares, 10.1F, 0);
    ink_wall(marks, std::to_array<Height>({1, 2, 2}), squares.from(13));
}

void picture_hammering(Marks& marks, Squares squares) {
    const Squares wall = squares.from(2.5F, 0.6F);
    ink_wall(marks, std::to_array<Height>({1, 2, 2, 1, 2, 1}), wall);
    ink_piece(marks, kExamplePiece, wall.from(6), kPencil);
    marks.emplace_back(Picture{wall.rect(9.2F, 2.5F, 2.4F, 2.4F), "paper/arrow", kBlack, 90});
    ink_sign(marks, "paper/hammer", squares, 3.6F, 3);
}

void picture_walking(Marks& marks, Squares squares) {
    ink_scene(marks, {.wall = std::to_array<Height>({1, 2, 3}), .ledge = 3}, squares.from(2));
    ink_sign(marks, "paper/tick", squares, 0.4F, 3);
    marks.emplace_back(Picture{squares.rect(9, 0, 2, 2), "paper/walker", kBlack});
    ink_wall(marks, std::to_array<Height>({1, 3, 3}), squares.from(11));
    ink_sign(marks, "paper/cross", squares, 9.4F, 3);
}

void picture_freeing(Marks& marks, Squares squares) {
    ink_wall(marks, kExampleBars, squares.from(1));
    marks.emplace_back(Picture{squares.rect(4, 3, 2, 2), "paper/cage", kBlack});
    marks.emplace_back(Picture{squares.rect(0, 3, 2.4F, 2.4F), "paper/scissors", kBlack, 60});
    ink_sign(marks, "paper/arrow", squares, 7.2F, 1);
    marks.emplace_back(Picture{squares.rect(10.4F, 0.4F, 4.4F, 4.4F), "paper/chick", kBlack});
}

void picture_clearing(Marks& marks, Squares squares) {
    ink_scene(marks, {.wall = std::to_array<Height>({3, 3, 2})}, squares.from(2));
    ink_sign(marks, "paper/arrow", squares, 8, 0.4F);
    ink_scene(marks, {}, squares.from(13.4F));
    ink_sign(marks, "paper/tick", squares, 12.2F, 2.6F);
}

void picture_shaping(Marks& marks, Squares squares) {
    constexpr Window kCastle{3, 2, 4, 2, 3};
    ink_shape(marks, kCastle, squares);
    ink_sign(marks, "paper/arrow", squares, 5.6F, 0.8F);
    ink_wall(marks, kCastle, squares.from(8.4F));
    ink_sign(marks, "paper/tick", squares, 13.6F, 0.8F);
}

void picture_sparing(Marks& marks, Squares squares) {
    ink_wall(marks, std::to_array<Height>({1, 2, 2, 2, 1}), squares.from(2));
    marks.emplace_back(Picture{squares.rect(3, 2, 3, 3), "paper/flower", kBlack});
    marks.emplace_back(Picture{squares.rect(7.8F, 1, 3, 3), "paper/scissors", kBlack, 180});
    ink_sign(marks, "paper/cross", squares, 11.2F, 1.3F);
}

struct RuleFrame {
    void (*picture)(Marks&, Squares);
    std::string caption;
};

RuleFrame frame_of(Goal goal) {
    switch (goal) {
        case Goal::Walk:
            return {picture_walking, tr("Reach your friend, one step up or down at a time.")};
        case Goal::Free: return {picture_freeing, tr("Take away every bar that has a cage.")};
        case Goal::Reshape:
            return {picture_shaping, tr("Make the wall fill the dashed shape exactly.")};
        case Goal::Clear: break;
    }
    return {picture_clearing, tr("Take the whole wall away.")};
}

std::vector<RuleFrame> frames_for_tray(const Level& level) {
    const Quest& quest = level.quest;
    const bool is_quest = level.skill == Skill::Quest;
    std::vector<RuleFrame> frames{
        is_quest ? frame_of(quest.goal)
                 : RuleFrame{picture_clearing, tr("Use every piece, and leave no wall.")},
        {picture_cutting, tr("Cut out the wall and the pieces. Keep them face up.")},
        {picture_rightmost, tr("Turn one round. Fit it furthest right.")},
        {picture_pushing, tr("Cut those bars out. Push the wall together.")}};
    if (const std::size_t builds = builds_in(level); builds > 0) {
        frames.push_back({picture_hammering,
                          is_quest ? trn("You may build {} piece onto the right end.",
                                         "You may build {} pieces onto the right end.", builds)
                                   : trn("Build {} piece onto the right end.",
                                         "Build {} pieces onto the right end.", builds)});
    }
    if (quest.flowers.any()) frames.push_back({picture_sparing, tr("Every flower must stay.")});
    return frames;
}

std::vector<RuleFrame> frames_for(const Level& level) {
    if (has_tray(level.skill)) return frames_for_tray(level);
    const RuleFrame turning{picture_turning, tr("Turn the piece upside down.")};
    const RuleFrame no_gaps{picture_no_gaps, tr("It must leave no gaps.")};
    if (level.skill == Skill::WhichPiece)
        return {turning, no_gaps, {picture_choosing, tr("Circle the one that fits.")}};
    if (level.skill == Skill::Where)
        return {turning, no_gaps, {picture_circling, tr("Circle where it fits furthest right.")}};
    std::vector<RuleFrame> frames{{picture_gap, tr("Count the empty squares in each column.")},
                                  {picture_colouring, tr("Colour them, and write how many.")}};
    if (asks_for_drawing(level))
        frames.push_back({picture_drawing, tr("Draw that piece the right way up.")});
    return frames;
}

}  // namespace

float rule_strip_height(const Level& level, bool lies_on_side) {
    if (lies_on_side) return has_tray(level.skill) ? 88 : 70;
    return frames_for(level).size() > kMostFramesAcross ? kTwoRowStrip : 108;
}

Block rule_strip(Rect rect, const Level& level) {
    constexpr float kFrameGap = 14;
    Block strip{rect, {Outline{rect, kBlack, 10, 1.4F}}};
    const std::vector<RuleFrame> frames = frames_for(level);
    const std::size_t rows = rect.h < kTwoRowStrip ? 1 : 2;
    const std::size_t columns = (frames.size() + rows - 1) / rows;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        Rect frame = grid_cell(rect.inset(8, 6), columns, rows, index, kFrameGap);
        if (index % columns > 0) {
            const float x = frame.x - kFrameGap / 2;
            strip.marks.emplace_back(
                Line{{{x, frame.y + 4}, {x, frame.bottom() - 4}}, 0.7F, kFaint});
        }
        // On a page that lies on its side, height is scarce and the caption goes beside the
        // picture.
        const Rect caption = rect.w > 9 * rect.h ? frame.cut_right(frame.w * 0.48F, 4)
                                                 : frame.cut_bottom(rows == 1 ? 34 : 28);
        strip.marks.emplace_back(Text{caption, frames[index].caption, 10.5F, kBlack});
        frames[index].picture(strip.marks, Squares::fitting(frame, kFrameCells, 12));
    }
    return strip;
}

}  // namespace wallfit::worksheet
