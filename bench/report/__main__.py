"""Measures Wallfit and prints the tables of docs/developers/performance.md, in Markdown."""

import argparse
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import commands
import in_process
import mutants
import window
from measuring import BUILD, ROOT, Failure, note, table

# Each section's function, and the build targets that it needs.
SECTIONS = {
    "judge": (commands.judge, ["wallfit-cli"]),
    "engine": (in_process.engine, ["wallfit-bench"]),
    "files": (in_process.files, ["wallfit-bench"]),
    "scale": (commands.scale, ["wallfit-cli"]),
    "solve": (commands.solve, ["wallfit-cli"]),
    "start": (window.start, ["wallfit"]),
    "rest": (window.rest, ["wallfit"]),
    "frames": (in_process.frames, ["wallfit-bench"]),
    "mutants": (mutants.mutants, ["wallfit-first-fault"]),
}
USUAL_SECTIONS = [name for name in SECTIONS if name != "mutants"]  # That one takes ten minutes.


def program(name: str) -> Path:
    found = shutil.which(name)
    if not found:
        raise argparse.ArgumentTypeError(f"{name} is not a program that can be run")
    return Path(found).absolute()


def section(name: str) -> str:
    if name not in SECTIONS:
        raise argparse.ArgumentTypeError(f"{name} is not one of {', '.join(SECTIONS)}")
    return name


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 1")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("sections", nargs="*", type=section, metavar="SECTION",
                        help=f"{', '.join(SECTIONS)}; all but the last by default")
    parser.add_argument("--baseline", type=program, metavar="PROGRAM",
                        help="a solution built with a contest driver, for `judge` to race as well")
    parser.add_argument("--guess", type=program, metavar="PROGRAM",
                        help=f"Simon Tatham's Guess, if it is not {window.GUESS}")
    parser.add_argument("--runs", type=positive, default=11, metavar="N",
                        help="timed runs of each program (11); slow measures take a third as many")
    parser.add_argument("--no-build", action="store_true", help="measure build/bench as it stands")
    options = parser.parse_args()
    options.sections = [name for name in SECTIONS if name in (options.sections or USUAL_SECTIONS)]
    options.slow_runs = max(1, options.runs // 3)
    return options


def build(sections: list[str]) -> None:
    targets = sorted({target for name in sections for target in SECTIONS[name][1]})
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(len(os.sched_getaffinity(0))))
    subprocess.run(["cmake", "--preset", "bench"], cwd=ROOT, stdout=subprocess.DEVNULL, check=True)
    subprocess.run(["cmake", "--build", BUILD, "--parallel", jobs, "--target", *targets],
                   stdout=sys.stderr, check=True)


def describe_machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = [line.split(":")[1].strip() for line in lines if line.startswith("model name")]
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    return (f"Measured on {len(os.sched_getaffinity(0))} cores of "
            f"{models[0] if models else platform.machine()}, under {system}.")


def main() -> int:
    options = parse_options()
    if not options.no_build:
        build(options.sections)
    parts = []
    with tempfile.TemporaryDirectory(prefix="wallfit-bench-") as folder:
        options.scratch = Path(folder)
        for name in options.sections:
            note(f"Measuring: {name}")
            parts.append(SECTIONS[name][0](options))

    goals = [goal for part in parts for goal in part.goals]
    print("## Figures", describe_machine(), sep="\n\n")
    if goals:
        rows = [(goal.measure, goal.figure, goal.bound, "yes" if goal.is_met else "**no**")
                for goal in goals]
        print("", table(["Measure", "Figure", "Goal", "Met"], rows), sep="\n")
    for part in parts:
        print(f"\n### {part.title}\n\n{table(part.columns, part.rows)}")
    return 0 if all(goal.is_met for goal in goals) else 1


if __name__ == "__main__":
    # Leaving by an exception stops the programs that were started, and removes the scratch files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
    except (Failure, OSError, subprocess.SubprocessError) as error:
        note(f"scripts/bench: {error}")
        sys.exit(2)
