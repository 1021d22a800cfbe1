#include "render/panels/docked_panels.h"

#include <fmt/format.h>

#include <array>
#include <string>

#include "core/text/scanner.h"

namespace wallfit {
namespace {

constexpr std::size_t kNearestListed = 3;

template <class Value>
void draw_five(const char* name, Value value_of, Colour colour = palette::kInk) {
    const float pitch = (ImGui::GetContentRegionAvail().x - 2.6F * line()) / real(kPieceBars);
    label(name, palette::kSoftInk);
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        const std::string text = std::to_string(value_of(bar));
        ImGui::SameLine(2.6F * line() + pitch * real(bar + 1) -
                        ImGui::CalcTextSize(text.c_str()).x);
        ImGui::TextColored(
            ImGui::ColorConvertU32ToFloat4(packed(text == "0" ? palette::kSoftInk : colour)), "%s",
            text.c_str());
    }
}

std::string empty_cells(int count) {
    return fmt::format("{} empty {}", count, count == 1 ? "cell" : "cells");
}

}  // namespace

void FitQuestions::draw_here(const WallBoard& board, PanelContext& context) {
    const Inspector& inspector = board.inspector();
    const std::size_t length = board.wall().size();
    const std::string before = position_text_;
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        text_field("##position", "Type a position, or point", position_text_, context.font,
                   ImGuiInputTextFlags_CharsNoBlank | ImGuiInputTextFlags_AutoSelectAll);
    const auto typed = static_cast<std::size_t>(std::max(to_number(position_text_).value_or(0), 0));
    if (typed >= 1 && typed <= length) {
        if (entered || position_text_ != before) context.inputs.emplace_back(LookAt{typed - 1});
    } else if (!position_text_.empty()) {
        return label(fmt::format("The wall has {} bars.", length), kWarningText);
    }

    const auto& bar = inspector.bar();
    if (!bar || !inspector.piece()) return;
    if (!bar->window)
        return label(fmt::format("At {} it would hang off the right end.", bar->position + 1),
                     kBadText);
    const Window& bars = *bar->window;
    const Window turned = inspector.piece()->turned();
    const Resting resting = rest_on(bars, *inspector.piece());
    if (!resting.fits()) {
        label(
            fmt::format("At {} it leaves {}.", bar->position + 1, empty_cells(resting.total_gap())),
            kBadText);
    } else if (inspector.fits().front() != bar->position) {
        label(fmt::format("It fits at {}, but {} is further right.", bar->position + 1,
                          inspector.fits().front() + 1),
              kWarningText);
    } else {
        label(fmt::format("It fits at {}.", bar->position + 1), kGoodText);
    }
    draw_five("Wall", [&](std::size_t at) { return bars[at]; });
    draw_five("Turned", [&](std::size_t at) { return turned[at]; });
    draw_five("Sum", [&](std::size_t at) { return bars[at] + turned[at]; });
    draw_five(
        "Gap", [&](std::size_t at) { return resting.gaps[at]; }, kBadText);
}

void FitQuestions::draw_nowhere(const Game& game, PanelContext& context) {
    const WallBoard& board = *game.board();
    const Wall& wall = board.wall();
    const Piece& piece = *board.inspector().piece();
    if (!miss_ || miss_->revision != board.revision() || miss_->piece != piece) {
        if (board.history().cursor() > kMovesStudiedUnasked &&
            !button("Why nowhere?", "Walks the whole wall and game"))
            return;
        miss_ = {board.revision(), piece,
                 closest_fits(wall.read(0, wall.size()), piece, kNearestListed),
                 lost_fit(board.history().played(), piece)};
    }
    for (const std::size_t position : miss_->nearest) {
        const int gap = rest_on(wall.window_at(position), piece).total_gap();
        if (ImGui::Selectable(
                fmt::format("Near: {}, with {}", position + 1, empty_cells(gap)).c_str()))
            context.inputs.emplace_back(LookAt{position});
    }
    const auto& lost = miss_->lost;
    if (!lost) return label("Its shape has never stood.");
    label(fmt::format("Its shape stood at {}, until step {} destroyed it.", lost->position + 1,
                      lost->step + 1));
    const auto* replay = std::get_if<Replay>(&game.screen());
    if (replay && button(fmt::format("Go to step {}", lost->step + 1), "The wall just before it"))
        context.inputs.emplace_back(replay::Seek{replay->case_index(), lost->step});
}

}  // namespace wallfit
