"""A driver for a solution in Python: it plays the game on standard input and prints a score for
each case. The solution is a file that defines init(), makeWall(heights) and matchPiece(heights).

    python3 examples/driver.py solution.py < resources/examples/sample.txt
"""

import os
import runpy
import sys
from collections.abc import Callable, Iterator
from itertools import islice

Solution = dict[str, Callable[..., object]]


def read_numbers() -> Iterator[int]:
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            yield from map(int, line.split())
        except ValueError:
            sys.exit(f"line {number}: expected only numbers")


def play_command(numbers: Iterator[int], solution: Solution) -> bool:
    """Whether the command's answer, if it has one, was right."""
    code = next(numbers)
    if code == 300:
        return solution["matchPiece"](list(islice(numbers, 5))) == next(numbers)
    if code == 200:
        solution["makeWall"](list(islice(numbers, 5)))
    elif code == 100:
        solution["init"]()
    else:
        sys.exit(f"there is no command {code}")
    return True


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: driver.py SOLUTION.py < GAME")
    sys.path.insert(0, os.path.dirname(sys.argv[1]))
    solution = runpy.run_path(sys.argv[1])
    numbers = read_numbers()
    try:
        cases, mark = next(numbers), next(numbers)
        for case, commands in zip(range(1, cases + 1), numbers):
            results = [play_command(numbers, solution) for _ in range(commands)]
            print(f"#{case} {mark if all(results) else 0}", flush=True)
    except StopIteration:
        sys.exit("the game is cut short")


if __name__ == "__main__":
    main()
