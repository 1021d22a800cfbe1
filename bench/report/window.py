"""The real program in a real window."""

import statistics
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial

from measuring import BUILD, ROOT, Failure, Goal, Part, Word, in_turns
from screen import Screen, cpu_percent, memory_mib, private_screen, wait_until

GUESS = "/usr/games/sgt-guess"
WALLFIT: list[Word] = [BUILD / "wallfit", "--size", "1280x720"]
SETTLING_SECONDS = 5  # The animals idle for four.
RESTING_SECONDS = 6

Act = Callable[[Screen], None]


def first_paint(screen: Screen, command: Sequence[Word]) -> tuple[float, float]:
    """Milliseconds until it shows, and MiB then."""
    wait_until(screen.is_blank, "the last window to close")
    started = time.perf_counter()
    with screen.start(command) as process:
        wait_until(screen.shows_a_picture, f"{command[0]} to paint", process)
        return (time.perf_counter() - started) * 1000, memory_mib(process, "VmRSS")


def start(options: Namespace) -> Part:
    programs = {"Wallfit": WALLFIT, "Guess": [options.guess or GUESS]}
    with private_screen(options.scratch / "start") as screen:
        results = in_turns([partial(first_paint, screen, command) for command in programs.values()],
                           options.runs)
    medians = [[statistics.median(figures) for figures in zip(*runs)] for runs in results]
    ratio = medians[0][0] / medians[1][0]
    return Part(
        "First paint", ["Program", "ms", "Memory then, MiB"],
        [(name, f"{ms:.0f}", f"{mib:.0f}") for name, (ms, mib) in zip(programs, medians)],
        [Goal("First paint, against Guess", f"{ratio:.2f} times as long",
              "under 1", ratio < 1)])


def leave_alone(screen: Screen) -> None:
    screen.xdotool("mousemove", "640", "400")


def play(screen: Screen) -> None:
    """Builds a wall of 100 bars, watches two matches to their end, and builds again."""
    screen.xdotool("key", "--delay", "100", *["b"] * 20)
    screen.xdotool(*["key", "f", "m", "sleep", "4"] * 2)
    screen.xdotool("key", "b")


def step_through_replay(screen: Screen) -> None:
    """Ends on a build: a match takes longer to show than decoration may."""
    screen.xdotool("key", "--delay", "100", *["Right"] * 9)


def minimise_running_replay(screen: Screen) -> None:
    screen.xdotool("key", "space", "sleep", "1")
    before = screen.sample()
    wait_until(lambda: screen.sample() != before, "the replay to move")
    screen.xdotool("getactivewindow", "windowminimize", "--sync")


def at_rest(screen: Screen, arguments: list[Word], act: Act) -> tuple[float, float]:
    """The peak of memory in MiB, and the per cent of a core once the input has stopped."""
    wait_until(screen.is_blank, "the last window to close")
    with screen.start(WALLFIT + arguments) as process:
        wait_until(screen.shows_a_picture, "Wallfit to paint", process)
        screen.xdotool("search", "--sync", "--onlyvisible", "--name", "^Wallfit$",
                       "windowactivate", "--sync", "sleep", "1")
        before = screen.sample()
        act(screen)
        time.sleep(SETTLING_SECONDS)
        if act is not leave_alone and screen.sample() == before:
            raise Failure(f"the keys of {act.__name__} changed nothing on the screen")
        percent = cpu_percent(process, RESTING_SECONDS)
        return memory_mib(process, "VmHWM"), percent


def rest(options: Namespace) -> Part:
    sample = ROOT / "resources" / "examples" / "sample.txt"
    scenes: dict[str, tuple[list[Word], Act]] = {
        "The first screen": ([], leave_alone),
        "Free play, after builds and matches": (["--mode", "free", "--seed", "1"], play),
        "A paused replay, with the debug overlay": ([sample, "--debug"], step_through_replay),
        "A running replay, minimised": ([sample], minimise_running_replay)}
    with private_screen(options.scratch / "rest") as screen:
        ready = options.scratch / "rest" / "ready"
        with screen.start(["openbox", "--startup", f"touch '{ready}'"]) as manager:
            wait_until(ready.exists, "the window manager", manager)
            results = [at_rest(screen, *scene) for scene in scenes.values()]
    memory = max(mib for mib, _ in results)
    cpu = max(percent for _, percent in results)
    return Part(
        "Memory, and CPU at rest", ["Screen", "Peak memory, MiB", "CPU, % of a core"],
        [(name, f"{mib:.0f}", f"{percent:.3f}") for name, (mib, percent) in zip(scenes, results)],
        [Goal("Memory in play at 1280×720", f"{memory:.0f} MiB", "under 60", memory < 60),
         Goal("CPU on a still screen or minimised", f"{cpu:.3f}% of a core", "under 0.5",
              cpu < 0.5)])
