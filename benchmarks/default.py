"""The wall time of a default `evaluate`, with warm kernels. It runs on earlier releases too."""

import sys

from harness import clusters, print_table, projection, seconds

import veridim

ROWS = [600, 3_000, 10_000, 50_000]


def row(rows, count):
    data = clusters(rows, 50)
    pictures = {str(seed): projection(data, seed=seed) for seed in range(count)}
    best = seconds(lambda: veridim.evaluate(data, pictures), repeats=9 if rows <= 3_000 else 2)
    return f"{rows:,}", count, f"{1000 * best:,.0f} ms"


if __name__ == "__main__":
    sizes = list(map(int, sys.argv[1:])) or ROWS
    print_table(["rows", "pictures", "wall time"], (row(rows, count) for rows in sizes for count in (1, 3)))
