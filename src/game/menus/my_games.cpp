#include "game/menus/my_games.h"

#include <fmt/format.h>

#include <utility>

#include "core/progress/report.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

ProfileChange owner_of(const ToMyGames& route, const Family& family) {
    if (!route.from) return family.current().change();
    for (const ChildReport& child : route.from->report->children) {
        if (child.profile.id == route.from->child) return child.profile.change();
    }
    return {kNoOwner};
}

}  // namespace

MyGames::MyGames(ToMyGames route, const Family& family)
    : route_(std::move(route)), family_(&family), no_change_(owner_of(route_, family)) {}

Route MyGames::way_back() const {
    if (!route_.from) return ToHome{};
    ToCorner back = *route_.from;
    back.report.reset();  // Games may have gone.
    return back;
}

void MyGames::handle(const Event& event, Reply& reply) {
    if (given_) return handle_giving(event, reply);
    if (const auto* loaded = std::get_if<GamesLoaded>(&event)) games_ = loaded->games;
    if (const auto* pressed = std::get_if<Press>(&event)) press(pressed->id, reply);
    pager_.handle(event);
}

void MyGames::update(const TimeStep& time, Reply& reply) {
    if (!std::exchange(has_asked_, true)) reply.effects.emplace_back(LoadGames{no_change_.id});
    pager_.update(time.size, games_ ? games_->size() : 0);
    children_pager_.update(time.size, family_->profiles().size());
    for (const Pager::Cell& cell : pager_.cells()) {
        const ListedGame& listed = (*games_)[cell.index];
        cards_.try_emplace(listed.id, listed.work.text, *family_);
    }
}

void MyGames::press(TargetId id, Reply& reply) {
    doomed_.reset();
    if (!games_ || id.index >= games_->size()) return;
    switch (id.control) {
        case Control::Resume:
        case Control::Watch:
        case Control::Export: return open((*games_)[id.index], id.control, reply);
        case Control::GiveAway: given_ = id.index; return;
        case Control::Delete: doomed_ = id.index; return;
        case Control::ConfirmDelete: return remove(id.index, reply);
        default: return;
    }
}

void MyGames::open(const ListedGame& listed, Control control, Reply& reply) const {
    auto game = read_saved_game(listed.work.text);
    if (!game) {
        // As it is, for somebody to look into.
        reply.offer = SaveFile{listed.work.text, "wallfit-unreadable.txt"};
    } else if (control == Control::Resume) {
        reply.route = ToPlay{.game = std::move(*game), .id = listed.id, .saves = listed.work.saves};
    } else if (control == Control::Watch) {
        reply.route = ToWatch{std::move(*game), 0, route_};
    } else {
        reply.offer = SaveFile{write_for_sharing(*game)};
    }
}

void MyGames::remove(std::size_t index, Reply& reply) {
    const auto listed = games_->begin() + static_cast<std::ptrdiff_t>(index);
    reply.changes.push_back(no_change_);
    reply.changes.back().games[listed->id] = listed->work.deleted();
    games_->erase(listed);
}

void MyGames::handle_giving(const Event& event, Reply& reply) {
    children_pager_.handle(event);
    if (is_press(event, Control::Decline)) return given_.reset();
    const auto* pressed = std::get_if<Press>(&event);
    if (!pressed || pressed->id.control != Control::Child) return;
    const ListedGame& listed = (*games_)[*given_];
    reply.changes.push_back(family_->profiles().at(pressed->id.index).change());
    reply.changes.back().games[listed.id] = listed.work;
    remove(*std::exchange(given_, std::nullopt), reply);
}

std::string MyGames::title() const {
    if (!route_.from) return tr("My games");
    if (no_change_.id == kNoOwner) return tr("Games with no owner");
    return fmt::format("{} · {}", name_or_none(no_change_.name), tr("Games"));
}

void MyGames::draw(Canvas& canvas) const {
    const Size size = canvas.size();
    draw_scenery(canvas, size.h - 110);
    if (given_) return draw_children(canvas);
    draw_heading(canvas, title(), route_.from ? WayOut::Back : WayOut::Home);
    if (no_change_.id != kNoOwner) draw_player(canvas, kPlayerBadge, no_change_);
    if (games_ && games_->empty()) {
        draw_guide(canvas, {size.w / 2 - 330, size.h - 226, 660, 130},
                   {route_.from ? tr("There are no games here.")
                                : tr("Play a game, and I will keep it here for you.")});
    }
    for (const auto& [index, card] : pager_.cells()) draw_game(canvas, card, index);
    pager_.draw_buttons(canvas);
}

void MyGames::draw_game(Canvas& canvas, Rect card, std::size_t index) const {
    const ListedGame& listed = (*games_)[index];
    const GameCard& game = cards_.at(listed.id);
    canvas.card(card);
    Rect inside = card.inset(12, 14).moved(0, -2);
    if (doomed_ == index) {
        const bool is_anothers = route_.from && !no_change_.name.empty();
        return draw_delete_question(
            canvas, inside,
            is_anothers ? tr("Delete this game of {}?", no_change_.name) : tr("Delete this game?"),
            index);
    }

    Rect row = inside.cut_bottom(58, 4);
    game.draw(canvas, inside, listed.date);
    // Only its owner plays on in a game.
    if (!route_.from) {
        canvas.button(
            row.cut_left(78, 6),
            {{Control::Resume, index}, "icons/play", {}, palette::kMatch, game.is_readable()});
    } else if (no_change_.id == kNoOwner) {
        canvas.button(row.cut_left(78, 6), {{Control::GiveAway, index},
                                            "icons/give",
                                            {},
                                            palette::kMatch,
                                            !family_->profiles().empty()});
    }
    const float width = least_pitch(canvas.size(), 62) - 6;
    const Rect bin = row.cut_right(width, 6);
    const Rect save = row.cut_right(width, 6);
    canvas.button(
        row, {{Control::Watch, index}, "icons/watch", {}, palette::kQuiet, game.is_readable()});
    canvas.button(save, {{Control::Export, index}, "icons/save", {}, palette::kQuiet});
    canvas.button(bin, {{Control::Delete, index}, "icons/delete", {}, palette::kQuiet});
}

void MyGames::draw_children(Canvas& canvas) const {
    draw_heading(canvas, tr("Whose game is it?"), WayOut::None);
    canvas.button(kHomeButton, {{Control::Decline}, "icons/back"});
    for (const auto& [index, card] : children_pager_.cells()) {
        const Profile& child = family_->profiles()[index];
        Rect face = canvas.slab(card, {Control::Child, index}, palette::kPlain).inset(8);
        canvas.add(Picture{face.cut_left(face.h, 6), face_of(child)});
        canvas.add(Text{face, name_or_none(child.name), 22, palette::kInk, Align::Left});
    }
    children_pager_.draw_buttons(canvas);
}

}  // namespace wallfit
