"""The files and the timed jobs that the comparisons are made of."""

import csv
import json
import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

import peer

ROOT = Path(__file__).resolve().parents[2]
DATE = "2027-01-02"
TOP = 9
TOLERANCE = 3e-6


def run(*command, jdk=None, **environment):
    """Returns what the command prints."""
    environment = os.environ | environment | ({"JAVA_HOME": jdk} if jdk else {})
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, env=environment)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return done.stdout


def java(jdk=None):
    home = jdk or os.environ.get("JAVA_HOME")
    return Path(home, "bin", "java") if home else "java"


def timed(job):
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def print_row(job, seconds, beside, their_seconds, remark=""):
    print(f"| {job} | {seconds:.3g} | {beside} | {their_seconds:.3g} | {remark} |", flush=True)


class Bench:
    def __init__(self, options, folder):
        self.options = options
        self.folder = folder
        self.peer_results = {}
        self.whole = self.computing = 0  # The seconds of the last command.

    def members(self, shape, count):
        file = self.folder / f"{shape}-{count}-{self.options.seed}.csv"
        if not file.exists():
            run(ROOT / "fairmatch", "generate", "--shape", shape, "--count", count, "--seed", self.options.seed, "--out", file)
        return file

    def race(self, jobs, rounds=None):
        """Does the jobs in turn, round after round, and returns the median of each one's seconds."""
        seconds = defaultdict(list)
        for _ in range(rounds or self.options.rounds):
            for name, job in jobs.items():
                seconds[name].append(job())
        for name, all_seconds in seconds.items():
            print(f"{name}: {min(all_seconds):.3g} to {max(all_seconds):.3g}", file=sys.stderr)
        return {name: statistics.median(all_seconds) for name, all_seconds in seconds.items()}

    def peer(self, members):
        market = peer.Market(members)
        search = peer.shortlists if market.city is None else peer.shortlists_by_city
        return lambda: timed(lambda: self.peer_results.update({members: (market, *search(market, TOP, self.options.threads))}))

    def command(self, name, members, *more, jdk=None, launcher=(ROOT / "fairmatch",)):
        """A job in a new JVM. Its time is `compute_seconds`."""
        stats = self.folder / "stats.json"
        arguments = ["--members", members, "--out", self.output(name), "--stats", stats, "--date", DATE, *more]

        def job():
            self.whole = timed(lambda: run(*launcher, name, *arguments, "--threads", self.options.threads, jdk=jdk))
            self.computing = json.loads(stats.read_text())["compute_seconds"]
            return self.computing

        return job

    def output(self, command):
        return self.folder / f"{command}.csv"

    def api(self, shape, count, *job, jdk=None):
        threads = f"{os.environ.get('JAVA_OPTS', '')} -Dthreads={self.options.threads}"
        return run(ROOT / "benchmarks/api-run", shape, count, self.options.seed, *job, jdk=jdk, JAVA_OPTS=threads)

    def require_agreement(self, members):
        """A time counts only if both did the same job. Scores are compared, since each breaks ties in its own way."""
        market, scores, found = self.peer_results.pop(members)
        ours = defaultdict(list)
        with open(self.output("shortlist"), newline="", encoding="utf-8") as file:
            for row in csv.DictReader(file):
                ours[row["member"]].append(float(row["score"]))
        for member, name in enumerate(market.ids):
            theirs = [s for s, other in zip(scores[member].tolist(), found[member].tolist()) if other not in (-1, member)]
            theirs = theirs[:TOP]
            if len(theirs) != len(ours[name]) or any(abs(a - b) > TOLERANCE for a, b in zip(theirs, ours[name])):
                sys.exit(f"The shortlists of {name} differ: the peer has {theirs}, and fairmatch {ours[name]}")
