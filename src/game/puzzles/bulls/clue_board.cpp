#include "game/puzzles/bulls/clue_board.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "game/play/signs.h"
#include "game/player/language.h"

namespace wallfit::bulls {
namespace {

constexpr float kFlightSeconds = 0.3F;
constexpr float kFlightStagger = 0.04F;
constexpr float kFirstDrop = 0.42F;
constexpr float kDropSeconds = 0.17F;
constexpr float kSequelSeconds = 0.5F;

constexpr float kLegendHeight = 58;
constexpr float kTallestRow = 92;

float last_drop_ends(Score score) {
    return kFirstDrop + kDropSeconds * real(std::max<std::size_t>(1, score.bulls + score.cows));
}

// A row is squares side by side: the tiles, a gap, as many animals, and a sign.
class ClueRow {
public:
    ClueRow(Rect area, std::size_t rows, std::size_t row, std::size_t length) : length_(length) {
        const float squares = 2 * real(length) + kGap + 1;
        const float height = std::min(kTallestRow, area.h / real(rows));
        side_ = std::min(height, area.w / squares);
        band = {area.x, area.y + height * real(row), area.w, height};
        left_ = band.centre().x - squares * side_ / 2;
    }

    [[nodiscard]] Rect tile(std::size_t place) const { return square(real(place), 0.86F); }
    [[nodiscard]] Rect animal(std::size_t index) const {
        return square(real(length_ + index) + kGap, 0.84F);
    }
    [[nodiscard]] Rect sign() const { return square(2 * real(length_) + kGap, 0.7F); }
    [[nodiscard]] Rect pen() const {
        const Rect first = square(real(length_) + kGap, 0.86F);
        return {first.x - 2, first.y, first.w + 4 + side_ * real(length_ - 1), first.h};
    }

    Rect band;

private:
    static constexpr float kGap = 0.35F;

    [[nodiscard]] Rect square(float column, float share) const {
        return square_in({left_ + side_ * column, band.y, side_, band.h}, share);
    }

    std::size_t length_;
    float side_ = 0;
    float left_ = 0;
};

void draw_rule(Canvas& canvas, Rect rect, std::string_view animal, std::string_view diagram,
               const std::string& meaning) {
    canvas.add(Box{rect, palette::kCream, 16});
    draw_contrast_edge(canvas, rect, 16);
    rect = rect.inset(8, 3);
    canvas.add(Picture{rect.cut_left(rect.h, 6), animal});
    canvas.add(Picture{rect.cut_left(rect.h, 6), diagram});
    canvas.add(Text{rect, meaning, 20, palette::kSoftInk});
}

// The pen is grass, so that a clue with no animals still looks answered.
void draw_animals(Canvas& canvas, const ClueRow& row, Score score, const Arrival& arrival) {
    // The cows are white, and so is all else under high contrast.
    const Colour grass = canvas.preferences().high_contrast ? Colour{0x7FD05A} : kPasture;
    canvas.add(Box{row.pen(), grass, row.pen().h * 0.3F});
    draw_contrast_edge(canvas, row.pen(), row.pen().h * 0.3F);
    const std::size_t animals = score.bulls + score.cows;
    if (animals == 0 && arrival.dropped(0) > 0)
        canvas.add(Picture{square_in(row.pen()), "bulls/grass"});
    for (std::size_t index = 0; index < animals; ++index) {
        const float dropped = arrival.dropped(index);
        canvas.add(Picture{row.animal(index).moved(0, -26 * (1 - ease_in(dropped))),
                           index < score.bulls ? kBullArt : kCowArt,
                           palette::kInk.faded(dropped * 2)});
    }
}

void draw_band(Canvas& canvas, Rect band, Colour fill, Colour edge) {
    band = band.inset(-4, band.h / 60);
    canvas.add(Box{band, fill, 14});
    canvas.add(Outline{band, edge, 14, 3});
}

void draw_judgement(Canvas& canvas, const ClueBoard& board, const ClueRow& row, std::size_t index) {
    const bool is_judged = board.secret && board.has_rulings;
    const bool is_broken = is_judged && !board.sheet.clues[index].admits(*board.secret);
    if (is_judged ? is_broken : board.clashing[index]) {
        draw_band(canvas, row.band, palette::kGapFill, palette::kGap);
    } else if (board.lit[index]) {
        draw_band(canvas, row.band, palette::kHelp.hovered, palette::kWarningInk);
    }
    if (is_judged) {
        draw_ruling(canvas, row.sign(), !is_broken);
    } else if (board.clashing[index]) {
        canvas.add(Picture{square_in(row.sign(), 1.15F), kSlippedArt});
    } else if (board.lit[index]) {
        canvas.add(Picture{square_in(row.sign(), 1.1F), "bulls/lens"});
    }
}

void draw_clue(Canvas& canvas, const ClueBoard& board, const FarmLayout& layout, const ClueRow& row,
               std::size_t index) {
    const Clue& clue = board.sheet.clues[index];
    const Arrival arrival = index + 1 == board.sheet.clues.size() ? board.arrival : Arrival{};
    draw_judgement(canvas, board, row, index);
    draw_animals(canvas, row, clue.score, arrival);
    for (std::size_t place = 0; place < clue.guess.length(); ++place) {
        const Rect home = row.tile(place);
        const float flown = ease_in_out(arrival.flown(place));
        const Point at = lerp(layout.slot(place).centre(), home.centre(), flown);
        const Digit digit = clue.guess.at(place);
        draw_tile(canvas, Rect::around(at, {home.w, home.h}).moved(0, hop(flown, 36)), digit,
                  board.sheet.marks.at(digit));
    }
    if (!board.secret || arrival.dropped(0) == 0) return;
    for (std::size_t place = 0; place < clue.guess.length(); ++place)
        draw_earning(canvas, row.tile(place), clue.guess, place, *board.secret);
}

void draw_empty_row(Canvas& canvas, const ClueRow& row, std::size_t length, bool is_starred) {
    for (std::size_t place = 0; place < length; ++place) draw_empty_tile(canvas, row.tile(place));
    draw_empty_tile(canvas, row.pen());
    if (is_starred) canvas.add(Picture{row.sign(), "star", palette::kGold});
}

}  // namespace

void Arrival::start(Score score, Reply& reply) {
    score_ = score;
    watch_.start(last_drop_ends(score) + kSequelSeconds);
    reply.play({Sound::Build});
}

bool Arrival::advance(float seconds, Reply& reply) {
    const Arrival before = *this;
    watch_.advance(seconds);
    for (std::size_t animal = 0; animal < score_.bulls + score_.cows; ++animal) {
        const int pitch = static_cast<int>(animal) + (animal < score_.bulls ? 7 : 2);
        if (before.dropped(animal) < 1 && dropped(animal) == 1) reply.play({Sound::Note, pitch});
    }
    return before.sequel() == 0 && sequel() > 0;
}

float Arrival::flown(std::size_t place) const {
    return watch_.share(kFlightStagger * real(place), kFlightSeconds);
}

float Arrival::dropped(std::size_t animal) const {
    return watch_.share(kFirstDrop + kDropSeconds * real(animal), kDropSeconds);
}

float Arrival::sequel() const { return watch_.share(last_drop_ends(score_), kSequelSeconds); }

void ClueBoard::draw(Canvas& canvas, const FarmLayout& layout) const {
    canvas.card(layout.sheet);
    Rect area = layout.sheet.inset(12, 10);
    area.h -= 6 + footer;
    Rect legend = area.cut_top(kLegendHeight, 8);
    draw_rule(canvas, legend.cut_left(legend.w / 2 - 4, 8), kBullArt, "bulls/same-place",
              tr("Right place"));
    draw_rule(canvas, legend, kCowArt, "bulls/other-place", tr("Other place"));

    const std::size_t clues = sheet.clues.size();
    const std::size_t shown = std::min(kMostClues, std::max(rows, clues + starred_rows));
    const auto row_at = [&](std::size_t row) {
        return ClueRow(area, shown, row, sheet.shape.length);
    };
    for (std::size_t row = clues; row < shown; ++row)
        draw_empty_row(canvas, row_at(row), sheet.shape.length, row < clues + starred_rows);
    for (std::size_t row = 0; row < clues; ++row)
        draw_clue(canvas, *this, layout, row_at(row), row);
}

}  // namespace wallfit::bulls
