"""The figures that wallfit-bench takes inside one process."""

import json
import statistics
import subprocess
from argparse import Namespace
from collections import defaultdict
from typing import Any

from measuring import BUILD, Failure, Goal, Part, speed_goal


def benchmarks(pattern: str, options: Namespace) -> dict[str, dict[str, Any]]:
    """By name and argument: the label, and the median of each figure over shuffled repetitions."""
    output = options.scratch / "benchmarks.json"
    finished = subprocess.run(
        [BUILD / "bench" / "wallfit-bench", f"--benchmark_filter=^({pattern})",
         f"--benchmark_repetitions={options.slow_runs}", f"--benchmark_out={output}",
         "--benchmark_enable_random_interleaving"], capture_output=True, text=True, check=False)
    if finished.returncode != 0:
        raise Failure(f"wallfit-bench ended with status {finished.returncode}: {finished.stderr}")
    repetitions = defaultdict(list)
    for each in json.loads(output.read_text())["benchmarks"]:
        if each.get("error_occurred"):
            raise Failure(f"{each['name']}: {each['error_message']}")
        if each["run_type"] == "iteration":
            name = each["run_name"].split("/iterations:")[0].removesuffix("/manual_time")
            repetitions[name].append(each)
    return {name: {key: statistics.median(each[key] for each in runs)
                   if isinstance(value, float) else value for key, value in runs[0].items()}
            for name, runs in sorted(repetitions.items())}


def engine(options: Namespace) -> Part:
    kinds = benchmarks("beside_baseline", options).values()
    return Part(
        "The engine alone",
        ["Kind", "Wallfit, ns a command", "Baseline, ns a command", "Times as fast"],
        [(f"`{kind['label']}`", f"{kind['engine_ns']:.1f}", f"{kind['baseline_ns']:.0f}",
          f"{kind['ratio']:.1f}") for kind in kinds],
        [speed_goal("The engine alone, against the baseline", [kind["ratio"] for kind in kinds])])


def files(options: Namespace) -> Part:
    found = benchmarks("read_contest_file|write_contest_file", options)
    works = {"read_contest_file/clean": "Reading the clean form",
             "read_contest_file/utf16": "Reading it from UTF-16",
             "read_contest_file/by_lines": "Reading it by lines, with its header removed",
             "write_contest_file": "Writing it"}
    return Part("A contest file, in memory", ["Work", "ms"],
                [(work, f"{found[name]['real_time']:.1f}") for name, work in works.items()])


def frames(options: Namespace) -> Part:
    found = benchmarks("open_contest_file|seek_in_contest_case|frame_with_ten_million_bars|"
                       "busiest_animation|frames_of_a_quest", options)
    seek = max(each["p99_ms"] for name, each in found.items() if name.startswith("seek_"))
    walls = found["frame_with_ten_million_bars"]
    rows = [("Opening a contest file, from the drop to the replay at rest",
             found["open_contest_file"]["real_time"]),
            ("The longest seek, 99th percentile, slowest kind", seek),
            ("A frame with the debug overlay, 100 bars", walls["100_bars_ms"]),
            ("A frame with the debug overlay, 10 million bars", walls["10M_bars_ms"])]
    quest = max(each["busiest_ms"] for name, each in found.items() if name.startswith("frames_of"))
    rows.append(("The busiest frame of a quest at 1280×720", quest))
    goals = [Goal("The busiest frame of a quest", f"{quest:.1f} ms", "under 8", quest < 8)]
    for size, height, bound in [("1280×720", 720, 8), ("1920×1080", 1080, 16)]:
        animation = found[f"busiest_animation/{height}"]
        rows.append((f"The busiest animation at {size}, median frame", animation["median_ms"]))
        rows.append((f"The busiest animation at {size}, 99th percentile", animation["p99_ms"]))
        goals.append(Goal(f"99th percentile frame at {size}", f"{animation['p99_ms']:.1f} ms",
                          f"under {bound}", animation["p99_ms"] < bound))
    return Part("Frames and replays", ["Work", "ms"],
                [(work, f"{time:.1f}") for work, time in rows], goals)
