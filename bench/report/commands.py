"""wallfit-cli as a whole process."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from measuring import BUILD, Failure, Goal, Part, Run, Word, in_turns, median_ms, run, speed_goal

CLI = BUILD / "wallfit-cli"
KINDS = ["random", "builds-first", "low", "flat", "seams", "deep"]
FULL_MARKS = [word for case in range(1, 26) for word in (f"#{case}", "100")]


def run_judged(command: Sequence[Word], game: Path, scores: Path) -> Run:
    timed = run(command, game, scores)
    if scores.read_text(errors="replace").split() != FULL_MARKS:
        raise Failure(f"{command[0]} does not give full marks on {game.name}")
    return timed


def judge(options: Namespace) -> Part:
    rivals: dict[str, list[Word]] = {"the baseline": [CLI, "textbook"]}
    if options.baseline:
        rivals["the outside baseline"] = [options.baseline]
    contenders: list[list[Word]] = [[CLI, "judge"], *rivals.values()]

    rows = []
    ratios: dict[str, list[float]] = {name: [] for name in rivals}
    to_cat = []
    for kind in KINDS:
        game = options.scratch / f"{kind}.txt"
        run([CLI, "generate", "--kind", kind], sink=game)
        measures = [partial(run, ["/bin/cat"], game)]
        measures += [partial(run_judged, command, game, options.scratch / "scores.txt")
                     for command in contenders]
        cat, ours, *theirs = map(median_ms, in_turns(measures, options.runs))
        to_cat.append(ours / cat)
        rows.append([f"`{kind}`", f"{cat:.1f}", f"{ours:.1f}"])
        for name, time in zip(rivals, theirs):
            ratios[name].append(time / ours)
            rows[-1] += [f"{time:.0f}", f"{time / ours:.1f}"]

    columns = ["Kind", "`cat`, ms", "`judge`, ms"]
    for name in rivals:
        columns += [f"{name.removeprefix('the ').capitalize()}, ms", "Times as fast"]
    goals = [speed_goal(f"`judge`, whole process, against {name}", ratios[name]) for name in rivals]
    goals.append(Goal("`judge` against `cat`",
                      f"{min(to_cat):.1f} to {max(to_cat):.1f} times as long", "at most 4",
                      max(to_cat) <= 4))
    return Part("Judging a contest file", columns, rows, [*goals, one_long_case(options)])


def one_long_case(options: Namespace) -> Goal:
    game = options.scratch / "long.txt"
    run([CLI, "generate", "--cases", 1, "--calls", 2_000_000, "--hits", 50_000], sink=game)
    measures = [partial(run, [CLI, "judge"], each)
                for each in (game, options.scratch / "random.txt")]
    long, usual = map(median_ms, in_turns(measures, options.slow_runs))
    return Goal("`judge` on one case of 2 million commands, against a contest file",
                f"{long / usual:.0f} times as long; {long:.0f} ms", "at most 20",
                long <= 20 * usual)


def scale(options: Namespace) -> Part:
    sizes = [1, 10]  # Millions of bars.
    measures = []
    for millions in sizes:
        game = options.scratch / f"{millions}-million.txt"
        run([CLI, "generate", "--kind", "deep", "--cases", 1, "--calls", 400_000 * millions - 1,
             "--hits", 100_000 * millions], sink=game)
        measures.append(partial(run, [CLI, "answer", game]))
    results = in_turns(measures, options.slow_runs)
    times = [median_ms(runs) for runs in results]
    peaks = [max(each.peak_mib for each in runs) for runs in results]
    growth = times[1] / times[0]
    return Part(
        "Long walls", ["Bars", "`answer`, ms", "Peak memory, MiB"],
        [(f"{millions} million", f"{time:.0f}", f"{peak:.0f}")
         for millions, time, peak in zip(sizes, times, peaks)],
        [Goal("`answer`, from 1 to 10 million bars", f"{growth:.1f} times as long", "at most 20",
              growth <= 20),
         Goal("`answer`, memory at 10 million bars", f"{peaks[1]:.0f} MiB", "under 400",
              peaks[1] < 400)])


def largest_inputs() -> dict[str, tuple[str, list[str]]]:
    """For each small puzzle, an input at the contest's limits: its description and its lines."""
    roles = ["captain"] + ["man", "child", "woman", "rat"] * 25
    crew = [f"Crewmate{chr(97 + n // 26)}{chr(97 + n % 26)} {roles[n]}" for n in range(100)]
    # These replies, all true of 9876, rule out few codes early.
    clues = [f"012{digit} 0 0" for digit in "345"] + [f"102{digit} 0 0" for digit in "345"]
    clues += ["2103 0 0", "2104 0 0", "6789 0 4", "9867 2 2"]
    land = 50 * 50 + 50 * 49
    plots = [land // 26] * 25 + [land - land // 26 * 25]
    return {
        "ship": ("A crew of 100", ["100", *crew]),
        "ranks": ("100 soldiers at the first of 100 ranks", ["100 100", " ".join("1" * 100)]),
        "bulls": ("10 guesses", ["10", *clues]),
        "island": ("4,950 squares for 26 owners", ["50 50 50 49 26", " ".join(map(str, plots))]),
        "sweets": ("A full box", [" " * (5 - n) + " ".join("O" * n) for n in (3, 4, 5, 4, 3)]),
    }


def solve(options: Namespace) -> Part:
    inputs = largest_inputs()
    measures = []
    for puzzle, (_, lines) in inputs.items():
        source = options.scratch / f"{puzzle}.txt"
        source.write_text("\n".join(lines) + "\n")
        measures.append(partial(run, [CLI, "solve", puzzle], source))
    times = [median_ms(runs) for runs in in_turns(measures, options.runs)]
    return Part(
        "The five small puzzles", ["Puzzle", "Input", "`solve`, ms"],
        [(f"`{puzzle}`", about, f"{time:.1f}")
         for (puzzle, (about, _)), time in zip(inputs.items(), times)],
        [Goal("`solve`, whole process, slowest puzzle", f"{max(times):.1f} ms", "under 20",
              max(times) < 20)])
