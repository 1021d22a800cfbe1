#include "game/puzzles/island/remarks.h"

#include <string>

#include "game/player/language.h"

namespace wallfit::island {
namespace {

std::string why(Reason reason) {
    switch (reason) {
        case Reason::Snake: return tr("Paint along the snake. It keeps every plot in one piece.");
        case Reason::OnlyOwner: return tr("No other animal can reach this square.");
        case Reason::Joins: return tr("This plot can only join up through this square.");
        case Reason::NeedsRoom: return tr("Without this square, the plot has too little room.");
        case Reason::Fits: return tr("This shape leaves room for everyone else.");
        case Reason::Strands: return tr("Erase this. It leaves land that nobody can have.");
        case Reason::Traps: return tr("Erase this. The marked plot cannot be finished.");
        case Reason::Spoils: break;
    }
    return tr("Erase this. With it, the other plots cannot all fit.");
}

}  // namespace

Speech remark_on_task(const Map& map, Brush in_hand) {
    if (map.is_shared()) return {tr("Everyone has a home!"), Mood::Happy};
    if (map.split() != 0)
        return {tr("A plot is in pieces. Erase some, and join it up."), Mood::Thinking};
    if (!in_hand) return {tr("Pick the squares to erase.")};
    if (map.is_hemmed_in(*in_hand))
        return {tr("This animal has no room to grow. Erase some squares."), Mood::Thinking};
    if (map.shows_snake) return {tr("Follow the snake, one animal after another.")};
    if (map.flags == 0) return {tr("Paint each animal's squares, all in one piece.")};
    return {tr("Give each animal one plot, with its flags in it.")};
}

Speech remark_on_miss(Verdict verdict) {
    return {verdict == Verdict::Full ? tr("This animal has enough. Pick another one.")
                                     : tr("A new square must touch a side of its plot."),
            Mood::Thinking};
}

Speech remark_on_hint(const Advice& advice, int hint_step) {
    if (hint_step > 1) return {why(advice.reason), Mood::Thinking};
    if (advice.rubs()) return {tr("One square in the ring is in the way."), Mood::Thinking};
    return {advice.reason == Reason::Snake ? tr("The snake visits every square. Follow it!")
                                           : tr("Which square in the ring does this animal need?"),
            Mood::Thinking};
}

}  // namespace wallfit::island
