#include "game/puzzles/ship/harbour.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "game/play/signs.h"

namespace wallfit::ship {
namespace {

constexpr float kSignRoom = 76;
constexpr float kBowRoom = 70;
constexpr float kSternRoom = 126;
constexpr float kSeaRoom = 56;  // Beside the longest ferry, for it to sail into.
constexpr float kNumberRow = 58;
constexpr float kFigureShape = 1.6F;

constexpr Size kCardSize{608, 102};
constexpr float kParRoom = 296;
constexpr float kCellGap = 36;
constexpr std::array<float, kWaves> kCellWidths{104, 164, 104, 104};

// In seconds.
constexpr float kHopTime = 0.45F;
constexpr float kStagger = 0.06F;
constexpr float kShakeTime = 0.8F;
constexpr float kSailTime = 1.1F;

Rect leap(Rect from, Rect to, float share, float height) {
    return glide(from, to, share).moved(0, hop(share, height));
}

// A sorted queue finishes its last swap, and then boards one by one.
float time_to_board(const Crossing& won) {
    return won.task() == Task::Swap ? 2 * kHopTime + kStagger * real(won.queue().size()) : kHopTime;
}

constexpr std::array<std::string_view, kAnimals> kFacePictures{
    "faces/cat",    "faces/dog",   "faces/fox",     "faces/frog", "faces/koala",  "faces/lion",
    "faces/monkey", "faces/panda", "faces/penguin", "faces/pig",  "faces/rabbit", "faces/whale"};

constexpr std::array<std::string_view, 5> kTicketPictures{"ship/cheese", "ship/apple", "ship/pear",
                                                          "ship/ball", "ship/anchor"};

constexpr std::array<palette::Paint, kWaves> kWavePaints{{
    {{0xFFEDB0}, {0xFFF5D1}, {0xF2B92C}},
    {{0xD3F2C4}, {0xE4F9DA}, {0x58B85A}},
    {{0xEBDCFD}, {0xF4ECFF}, {0xA377E6}},
    {{0xD0E6FC}, {0xE3F0FE}, {0x3F77C9}},
}};

constexpr Colour kFarSea{0x9FE0F0};
constexpr Colour kNearSea{0x4FB8E6};
constexpr Colour kPlank{0xEBC68E};
constexpr Colour kPlankSeam{0xDDB274};
constexpr Colour kQuayEdge{0xB9864E};

std::string_view picture_of(Ticket ticket) {
    return kTicketPictures.at(static_cast<std::size_t>(ticket));
}

void draw_planks(Canvas& canvas, Rect quay) {
    constexpr Size kBoard{230, 44};
    canvas.add_backdrop(Box{quay, kPlank});

    for (int row = 0; real(row) * kBoard.h < quay.h; ++row) {
        const float y = quay.y + real(row) * kBoard.h;
        canvas.add_backdrop(Box{{0, y, quay.w, 3}, kPlankSeam});
        for (int board = 0; real(board) * kBoard.w < quay.w; ++board) {
            const float x = (real(board) + real(row * 2 % 5 + 1) / 6) * kBoard.w;
            canvas.add_backdrop(Box{{x, y, 3, kBoard.h}, kPlankSeam});
        }
    }
}

}  // namespace

Spot spot_of(const Crossing& crossing, Number who) {
    const bool is_aboard = crossing.is_aboard(who);
    return {is_aboard, place_in(is_aboard ? crossing.seats() : crossing.quay(), who)};
}

Harbour::Harbour(Rect stage, const Crossing& crossing) : stage_(stage) {
    const float count = real(crossing.queue().size());
    const float middle = stage.centre().x;
    quay_pitch_ = std::min(128.0F, (stage.w - kSignRoom) / count);
    quay_left_ = middle - (count * quay_pitch_ - kSignRoom) / 2;
    seat_pitch_ = std::min(88.0F, (stage.w - kBowRoom - kSternRoom - 2 * kSeaRoom) / count);
    hull_ = Rect::around({middle, stage.bottom() - 229},
                         {kBowRoom + count * seat_pitch_ + kSternRoom, 66});
    const float cards = kCardSize.w + (crossing.task() == Task::Swap ? kParRoom : 0);
    card_ = {middle - cards / 2, stage.y, kCardSize.w, kCardSize.h};
}

Rect Harbour::wave_cell(Wave wave) const {
    Rect row{card_.x + 12, card_.y + 8, card_.w - 24, card_.h - 20};
    Rect cell;
    for (Wave each = 0; each <= wave; ++each)
        cell = row.cut_left(kCellWidths.at(static_cast<std::size_t>(each)), kCellGap);
    return cell;
}

Rect Harbour::par_card() const { return {card_.right() + 14, card_.y, kParRoom - 14, card_.h}; }

Rect Harbour::signpost() const { return {quay_left_ - kSignRoom, stage_.bottom() - 164, 72, 108}; }

Rect Harbour::figure(Spot spot) const {
    const float width =
        spot.is_aboard ? std::min(74.0F, seat_pitch_ - 2) : std::min(86.0F, quay_pitch_ - 8);
    const float feet = spot.is_aboard ? hull_.y + 4 : stage_.bottom() - kNumberRow;
    return {middle_of(spot) - width / 2, feet - width * kFigureShape, width, width * kFigureShape};
}

Rect Harbour::badge(Spot spot) const {
    const float y = spot.is_aboard ? hull_.y + 34 : stage_.bottom() - kNumberRow / 2 - 3;
    return Rect::around({middle_of(spot), y}, {36, 36});
}

Rect Harbour::column(Spot spot) const {
    const Rect body = figure(spot);
    return {body.x, body.y, body.w, badge(spot).bottom() + 6 - body.y};
}

Rect Harbour::gap_button(std::size_t place) const {
    return Rect::around({quay_left_ + real(place) * quay_pitch_, stage_.bottom() - kNumberRow / 2},
                        {55, kNumberRow - 2});
}

Harbour Harbour::under_way(float share) const {
    Harbour later = *this;
    later.hull_ = hull_.moved(-share * std::min(220.0F, hull_.x - stage_.x), 0);
    return later;
}

float Harbour::middle_of(Spot spot) const {
    const float along = real(spot.index) + 0.5F;
    return spot.is_aboard ? hull_.x + kBowRoom + along * seat_pitch_
                          : quay_left_ + along * quay_pitch_;
}

void Motion::start(const Crossing& before, const Crossing& after, std::optional<Number> mover,
                   std::optional<Tug> tug) {
    settle();
    for (Number who = 0; who < before.queue().size(); ++who) from_.push_back(spot_of(before, who));
    mover_ = mover;
    tug_ = tug;
    watch_.start(after.standing() == Standing::Won ? time_to_board(after) + kSailTime : kHopTime);
}

void Motion::shake(Number who) {
    settle();
    mover_ = who;
    watch_.start(kShakeTime);
}

Rect Motion::figure(const Harbour& harbour, const Crossing& now, Number who) const {
    const Spot spot = spot_of(now, who);
    if (!is_moving()) return harbour.figure(spot);
    if (who >= from_.size())
        return harbour.figure(spot).moved(mover_ == who ? sway(watch_.share()) : 0, 0);
    const float cheer = watch_.share(time_to_board(now) + kStagger * real(spot.index), kHopTime);
    return travel(harbour, now, who).moved(0, hop(cheer, 16));
}

float Motion::voyage(const Crossing& now) const {
    if (now.standing() != Standing::Won) return 0;
    return ease_in_out(watch_.share(time_to_board(now), kSailTime));
}

Rect Motion::travel(const Harbour& harbour, const Crossing& now, Number who) const {
    const Spot spot = spot_of(now, who);
    const Rect from = harbour.figure(from_[who]).moved(tug_ && tug_->who == who ? tug_->dx : 0, 0);
    const float height = mover_ == who ? 40 : 0;
    if (now.task() != Task::Swap || !spot.is_aboard)
        return leap(from, harbour.figure(spot), watch_.share(0, kHopTime), height);
    const Rect in_line =
        leap(from, harbour.figure({false, spot.index}), watch_.share(0, kHopTime), height);
    return leap(in_line, harbour.figure(spot),
                watch_.share(kHopTime + kStagger * real(spot.index), kHopTime), 40);
}

const palette::Paint& paint_of(Wave wave) { return kWavePaints.at(static_cast<std::size_t>(wave)); }

void draw_sea_and_quay(Canvas& canvas, const Harbour& harbour) {
    constexpr Size kView{700, 200};
    const Size size = canvas.size();
    const float top = harbour.sea_top();
    canvas.add_backdrop(Gradient{{0, top, size.w, harbour.quay_top() - top}, kFarSea, kNearSea});
    const Rect quay{0, harbour.quay_top(), size.w, size.h - harbour.quay_top()};
    if (canvas.preferences().high_contrast) {
        canvas.add_backdrop(Box{quay, palette::kMist});
    } else {
        for (int tile = 0; real(tile) * kView.w < size.w; ++tile)
            canvas.add_backdrop(
                Picture{{real(tile) * kView.w, top - 50, kView.w, kView.h}, "ship/sea"});
        draw_planks(canvas, quay);
        canvas.add_backdrop(Picture{{8, top - 96, 180, 126}, "ship/picnic"});
    }
    canvas.add_backdrop(Box{{0, quay.y - 4, quay.w, 10}, kQuayEdge});
    canvas.add(Picture{harbour.signpost(), "ship/signpost"});
}

void draw_boat(Canvas& canvas, Rect hull, float voyage) {
    const Rect cabin{hull.right() - 122, hull.y - 112, 104, 116};
    canvas.add(Picture{cabin, "ship/cabin"});
    canvas.add(Picture{{hull.x + 18, hull.y - 92, 48, 96}, "ship/flag"});
    canvas.add(Picture{hull, "ship/hull"});
    if (voyage <= 0) return;
    canvas.add(Picture{{cabin.x + 56 + 26 * voyage, cabin.y - 22 - 12 * voyage, 72, 44},
                       "ship/steam",
                       palette::kWhite.faded(2 * voyage)});
}

void draw_passenger(Canvas& canvas, Rect rect, const Passenger& passenger) {
    const float unit = rect.w;
    const Colour coat = passenger.is_hidden ? palette::kSlate : paint_of(passenger.wave()).lip;
    canvas.add(Picture{{rect.x, rect.bottom() - unit, unit, unit}, "ship/coat", coat});
    draw_face(canvas, {rect.x + 0.04F * unit, rect.y, 0.92F * unit, 0.92F * unit}, passenger);
    const Point chest{rect.centre().x, rect.y + 1.19F * unit};
    draw_ticket(canvas, Rect::around(chest, {0.64F * unit, 0.64F * unit}), passenger);
}

void draw_face(Canvas& canvas, Rect rect, const Passenger& passenger, float opacity) {
    const Colour tint = palette::kInk.faded(opacity);
    canvas.add(Picture{rect, kFacePictures.at(passenger.animal), tint});
    if (passenger.ticket != Ticket::Anchor) return;
    // The frog's eyes are on top of its head.
    const float lift = kFacePictures.at(passenger.animal) == "faces/frog" ? 0.22F : 0;
    canvas.add(Picture{rect.moved(0, -lift * rect.h), "ship/cap", tint});
}

void draw_ticket(Canvas& canvas, Rect rect, const Passenger& passenger) {
    if (passenger.is_hidden) return canvas.add(Picture{rect, "ship/hidden"});
    canvas.add(Box{rect, palette::kWhite, rect.w * 0.26F});
    draw_contrast_edge(canvas, rect, rect.w * 0.26F);
    canvas.add(Picture{rect.inset(rect.w * 0.06F), picture_of(passenger.ticket)});
}

void draw_number(Canvas& canvas, Rect rect, Number who) {
    canvas.add(Box{rect, palette::kSoftInk, rect.w / 2});
    canvas.add(Box{rect.inset(3), palette::kWhite, rect.w / 2 - 3});
    canvas.add(Text{rect, std::to_string(who + 1), rect.h * 0.68F});
}

void draw_wave_tickets(Canvas& canvas, Rect rect, Wave wave) {
    const auto draw = [&](Ticket ticket, float dx, float side) {
        canvas.add(
            Picture{Rect::around(rect.centre(), {side, side}).moved(dx, 0), picture_of(ticket)});
    };
    if (wave == wave_of(Ticket::Cheese)) return draw(Ticket::Cheese, 0, rect.h);
    if (wave == wave_of(Ticket::Ball)) return draw(Ticket::Ball, 0, rect.h);
    if (wave == kCaptainsWave) return draw(Ticket::Anchor, 0, rect.h);
    const float side = std::min(rect.h, rect.w * 0.62F);
    const float apart = std::min(side * 0.55F, (rect.w - side) / 2);
    draw(Ticket::Pear, apart, side);
    draw(Ticket::Apple, -apart, side);
}

void draw_next_wave(Canvas& canvas, Point centre) {
    canvas.add(Picture{Rect::around(centre, {30, 30}), "ship/next-wave"});
}

void draw_cross(Canvas& canvas, Point centre) {
    draw_ruling(canvas, Rect::around(centre, {32, 32}), false);
}

}  // namespace wallfit::ship
