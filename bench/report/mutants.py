"""How many small faults the search of `stress` finds, by mutating three right solutions."""

import os
import random
import re
import resource
import subprocess
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from measuring import BUILD, ROOT, Failure, Goal, Part, note

SOLUTIONS = ["array", "heaps", "trees"]
MUTANTS_OF_EACH = 85
SEEDS = range(1, 11)
LONG_SEARCH = (1000, 5)  # A seed and its seconds, for those that every seed passed.
COMPILE = ["g++", "-std=c++20", "-O1", "-w", "-D_GLIBCXX_ASSERTIONS"]
SWAPS = {" < ": [" <= "], " <= ": [" < "], " > ": [" >= "], " == ": [" != "], " != ": [" == "],
         " + ": [" - "], " - ": [" + "], " += ": [" -= "], " -= ": [" += "], " && ": [" || "],
         " || ": [" && "], "true": ["false"], "false": ["true"], "(!": ["("], "min(": ["max("],
         ".left": [".right"], ".right": [".left"], "while (": ["if ("]}


@dataclass
class Mutant:
    solution: str
    line: int
    text: str  # What that line becomes.
    missed_by: list[int] = field(default_factory=list)
    can_be_wrong: bool = False


def changes_of(line: str) -> list[str]:
    """An operator swapped, a number off by one, or the statement left out."""
    code = line.split("//")[0]
    changes = []
    for old, news in SWAPS.items():
        for found in re.finditer(re.escape(old), code):
            changes += [code[:found.start()] + new + code[found.end():] for new in news]
    for found in re.finditer(r"\b\d+\b", code):
        changes += [f"{code[:found.start()]}({int(found[0]) + step}){code[found.end():]}"
                    for step in (-1, 1)]
    if re.match(r" +(?!return|const|unsigned|int|long|auto|std::array).*;$", code):
        changes.append(";")
    return changes


def lines_of(solution: str) -> list[str]:
    return (ROOT / "bench" / "mutants" / f"{solution}.cpp").read_text().splitlines()


def build(mutant: Mutant, program: Path) -> bool:
    lines = lines_of(mutant.solution)
    lines[mutant.line] = mutant.text
    return subprocess.run([*COMPILE, str(program.parent / "driver.o"), "-x", "c++", "-", "-o",
                           str(program)], input="\n".join(lines).encode(),
                          stderr=subprocess.DEVNULL, check=False).returncode == 0


def passes(program: Path, seed: int, seconds: int = 0) -> bool:
    search = BUILD / "bench" / "wallfit-first-fault"
    code = subprocess.run([search, str(seed), str(seconds), program], check=False).returncode
    if code not in (0, 1):
        raise Failure(f"{search.name} ended with status {code}")
    return code == 0


def is_tried(folder: Path, mutant: Mutant) -> bool:
    """False if it does not compile."""
    program = folder / f"mutant-{id(mutant)}"
    if not build(mutant, program):
        return False
    mutant.missed_by = [seed for seed in SEEDS if passes(program, seed)]
    mutant.can_be_wrong = len(mutant.missed_by) < len(SEEDS) or not passes(program, *LONG_SEARCH)
    program.unlink()
    if mutant.missed_by:
        fate = f"missed by {mutant.missed_by}" if mutant.can_be_wrong else "never wrong"
        note(f"{mutant.solution}.cpp:{mutant.line + 1}: {fate}: {mutant.text.strip()}")
    return True


def mutants_of(solution: str, folder: Path) -> list[Mutant]:
    lines = lines_of(solution)
    if not build(Mutant(solution, 0, ""), folder / solution) or not passes(folder / solution, 1):
        raise Failure(f"{solution}.cpp does not pass as it is")
    every = [Mutant(solution, number, text)
             for number, line in enumerate(lines) for text in changes_of(line)]
    chosen = random.Random(1).sample(every, MUTANTS_OF_EACH)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        tried = list(pool.map(partial(is_tried, folder), chosen))
    return [mutant for mutant, compiles in zip(chosen, tried) if compiles]


def mutants(options: Namespace) -> Part:
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))  # A mutant may grow without end.
    subprocess.run([*COMPILE, "-c", ROOT / "examples" / "driver.cpp", "-o",
                    options.scratch / "driver.o"], check=True)
    made = [mutant for name in SOLUTIONS for mutant in mutants_of(name, options.scratch)]
    wrong = [mutant for mutant in made if mutant.can_be_wrong]
    caught = [sum(seed not in mutant.missed_by for mutant in wrong) for seed in SEEDS]
    share = min(caught) / len(wrong)
    return Part(f"Mutants: {len(made)} made, of which {len(wrong)} can be wrong",
                ["Seed", "Caught"], [(str(seed), str(count)) for seed, count in zip(SEEDS, caught)],
                [Goal("Mutants caught, on the worst seed", f"{share:.1%}", "at least 99%",
                      share >= 0.99)])
