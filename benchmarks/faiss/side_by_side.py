"""Times FAISS's shortlists and fairmatch's shortlists and matches, interleaved, and prints the medians."""

import argparse
import csv
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import peer

LAUNCHER = Path(__file__).resolve().parents[2] / "fairmatch"
OTHER_SHAPES = ["independent", "open", "twins", "lopsided"]
TOP = 9
TOLERANCE = 3e-6


def fairmatch(*arguments):
    done = subprocess.run([LAUNCHER, *map(str, arguments)], stderr=subprocess.PIPE, text=True)
    if done.returncode != 0:
        sys.exit(done.stderr)


def require_agreement(market, scores, found, our_file):
    """A time counts only if both did the same job. Scores are compared, since each breaks ties in its own way."""
    ours = defaultdict(list)
    with open(our_file, newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            ours[row["member"]].append(float(row["score"]))
    for member, name in enumerate(market.ids):
        theirs = [s for s, other in zip(scores[member].tolist(), found[member].tolist()) if other not in (-1, member)]
        theirs = theirs[:TOP]
        if len(theirs) != len(ours[name]) or any(abs(a - b) > TOLERANCE for a, b in zip(theirs, ours[name])):
            sys.exit(f"The shortlists of {name} differ: FAISS has {theirs}, and fairmatch {ours[name]}")


def measure(options, folder):
    def members(shape):
        file = folder / f"{shape}.csv"
        if not file.exists():
            fairmatch("generate", "--shape", shape, "--count", options.count, "--seed", options.seed, "--out", file)
        return file

    def compute_seconds(command, shape, *more):
        stats = folder / "stats.json"
        files = ["--members", members(shape), "--out", folder / f"{command}.csv", "--stats", stats]
        fairmatch(command, *files, "--threads", options.threads, *more)
        return json.loads(stats.read_text())["compute_seconds"]

    market = peer.Market(members("typical"))
    times = defaultdict(list)
    for round_number in range(1, options.rounds + 1):
        print(f"Round {round_number} of {options.rounds}", file=sys.stderr)
        began = time.perf_counter()
        scores, found = peer.shortlists(market, TOP, options.threads)
        times["FAISS shortlists"].append(time.perf_counter() - began)
        times["shortlists"].append(compute_seconds("shortlist", "typical", "--top", TOP))
        times["match"].append(compute_seconds("match", "typical"))
        if round_number == 1:
            require_agreement(market, scores, found, folder / "shortlist.csv")
        if options.all:
            times["shortlists, plain kernel"].append(compute_seconds("shortlist", "typical", "--kernel", "plain"))
            for shape in OTHER_SHAPES:
                times[f"match, {shape}"].append(compute_seconds("match", shape))
    return times


def report(times):
    medians = {job: statistics.median(seconds) for job, seconds in times.items()}
    print("| Job | Median seconds | Range | Ratio |\n| --- | --- | --- | --- |")
    for job, median in medians.items():
        if job.startswith("shortlists"):
            ratio = f"{medians['FAISS shortlists'] / median:.2f} × FAISS's speed"
        elif job.startswith("match"):
            base = "shortlists" if job == "match" else "match"
            ratio = f"{median / medians[base]:.2f} × the time of {base}"
        else:
            ratio = ""
        print(f"| {job} | {median:.2f} | {min(times[job]):.2f} to {max(times[job]):.2f} | {ratio} |")


def main():
    parser = argparse.ArgumentParser(prog="benchmarks/versus-faiss", description=__doc__)
    parser.add_argument("--count", type=int, default=300_000, help="members (default: 300000)")
    parser.add_argument("--seed", type=int, default=0, help="of the populations (default: 0)")
    parser.add_argument("--threads", type=int, default=2, help="for each side (default: 2)")
    parser.add_argument("--rounds", type=int, default=5, help="(default: 5)")
    parser.add_argument("--all", action="store_true", help="also time the plain kernel and the other shapes")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report(measure(options, Path(folder)))


if __name__ == "__main__":
    main()
