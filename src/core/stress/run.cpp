#include "core/stress/run.h"

#include <algorithm>
#include <vector>

namespace wallfit::stress {

void Run::take_errors(std::string_view bytes) {
    constexpr std::size_t kKeptBytes = 32'768;
    errors += bytes;
    errors.erase(0, errors.size() - std::min(errors.size(), kKeptBytes));
}

std::optional<Fault> fault_in(const Run& run, const GameFile& game) {
    auto [passes, has_other_text] = run.output.scores(game.cases.size(), game.mark);
    const bool ended_well = run.ending == Ending::Exited && run.code == 0;
    // The last noughts of a program that was cut off may be debug prints.
    while (has_other_text && !ended_well && !passes.empty() && !passes.back()) passes.pop_back();

    for (std::size_t i = 0; i < passes.size(); ++i) {
        if (!passes[i]) return Fault{FaultKind::WrongAnswer, i};
    }
    const std::size_t reached = std::min(passes.size(), game.cases.size() - 1);
    if (run.ending == Ending::TimedOut) return Fault{FaultKind::Hang, reached};
    if (run.ending == Ending::Flooded) return Fault{FaultKind::Flood, reached};
    if (!ended_well) return Fault{FaultKind::Crash, reached};
    if (passes.size() < game.cases.size()) return Fault{FaultKind::MissingScore, reached};
    return std::nullopt;
}

}  // namespace wallfit::stress
