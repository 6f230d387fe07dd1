"""Times the command line and the Java API beside their peers and floors, interleaved, and prints the medians as the rows of a table."""

import argparse
import csv
import tempfile
from pathlib import Path

import numpy as np

from bench import ROOT, Bench, java, print_row, run, timed

LUCENE = "10.6.0"


def versus_peer(bench, members, jobs, peer="FAISS"):
    medians = bench.race({peer: bench.peer(members), **jobs})
    bench.require_agreement(members)
    for name in jobs:
        print_row(name, medians[name], peer, medians[peer], f"{medians[peer] / medians[name]:.2f} × as fast")


def versus_first(bench, jobs, rounds=None):
    medians = bench.race(jobs, rounds)
    first, *others = jobs
    for name in others:
        print_row(name, medians[name], first, medians[first], f"{medians[name] / medians[first]:.2f} × the time")


def on_each_jdk(bench, name, job):
    jobs = {name: job(None)}
    if bench.options.newer_jdk:
        jobs[f"{name}, newer JDK"] = job(bench.options.newer_jdk)
    return jobs


def typical(bench, count):
    members = bench.members("typical", count)
    jars = max((path for path in ROOT.glob(".fairmatch/examples-*") if path.is_dir()), key=lambda path: path.stat().st_ctime)
    no_flags = (java(), "-cp", jars / "*", "dev.fairmatch.cli.Main")
    versus_peer(bench, members, {
        **on_each_jdk(bench, "Shortlists", lambda jdk: bench.command("shortlist", members, jdk=jdk)),
        **on_each_jdk(bench, "Shortlists, warm", lambda jdk: lambda: float(bench.api("typical", count, "shortlist", jdk=jdk))),
        "Shortlists with no JVM flag": bench.command("shortlist", members, launcher=no_flags),
        "Match": bench.command("match", members),
        "Match: start-up, reading and writing": lambda: bench.whole - bench.computing,
    })


def million(bench, count):
    members = bench.members("typical", count * 10 // 3)
    versus_peer(bench, members, {
        **on_each_jdk(bench, "Shortlists, large", lambda jdk: bench.command("shortlist", members, jdk=jdk)),
        "Match, large": bench.command("match", members),
    })


def small(bench, count):
    for few in [count // 100, count // 10]:
        members = bench.members("typical", few)
        versus_peer(bench, members, {
            f"Shortlists of {few:,}": bench.command("shortlist", members),
            f"Shortlists of {few:,}, warm": lambda: float(bench.api("typical", few, "shortlist")),
        })


def shapes(bench, count):
    for shape in ["independent", "open"]:
        members = bench.members(shape, count)
        jobs = on_each_jdk(bench, f"Shortlists, `{shape}`", lambda jdk: bench.command("shortlist", members, jdk=jdk))
        versus_peer(bench, members, jobs)


def hard_shapes(bench, count):
    versus_first(bench, {
        f"Match, `{shape}`": bench.command("match", bench.members(shape, count)) for shape in ["typical", "twins", "lopsided"]
    })


def rewritten(bench, name, count, columns, cells):
    """Typical members with other cells after their preferences."""
    file = bench.folder / f"{name}.csv"
    with open(bench.members("typical", count), newline="") as source, open(file, "w", newline="") as target:
        header, *rows = csv.reader(source)
        csv.writer(target).writerows([header[:6] + columns(header[6:]), *(row[:6] + cells(row[6:]) for row in rows)])
    return file


def dimensions(bench, count):
    few = rewritten(bench, "few", count, lambda names: names[:5], lambda traits: traits[:5])
    versus_peer(bench, few, {"Shortlists, 5 traits": bench.command("shortlist", few)})

    # As in text embeddings, the variance falls off slowly, and along no trait in particular.
    random = np.random.default_rng(bench.options.seed)
    mixing = np.linalg.qr(random.normal(size=(384, 384)))[0] / np.sqrt(np.arange(1, 385))
    names = [f"t{i}" for i in range(384)]
    many = rewritten(bench, "many", count // 3, lambda _: names, lambda _: (mixing @ random.normal(size=384)).round(4).tolist())
    job = bench.command("shortlist", many, "--traits", ",".join(names))
    versus_peer(bench, many, {"Shortlists, 384 traits, a third as many members": job})


def cohorts(bench, count):
    random = np.random.default_rng(bench.options.seed)
    members = rewritten(bench, "cities", count, lambda names: names + ["city"], lambda traits: traits + [random.integers(count // 300)])
    versus_peer(bench, members, {"Shortlists, cities of 300": bench.command("shortlist", members, "--same", "city")}, "NumPy")


def history(bench, count):
    members = bench.members("typical", count)
    month = members.with_suffix(".month.csv")
    if not month.exists():
        bench.api("typical", count, "month", month)
    first, first_whole, later, later_whole = bench.race({
        "first": bench.command("match", members),
        "first, whole": lambda: bench.whole,
        "later": bench.command("match", members, "--history", month),
        "later, whole": lambda: bench.whole,
    }).values()
    print_row("Match after a month", later, "The first day", first, f"{later / first:.2f} × the time")
    print_row("The same, whole command", later_whole, "The first day", first_whole, f"{later_whole / first_whole:.2f} × the time")


def settlement(bench, count):
    """Replays 50 skewed sales for each seller over 100 days, with capacity for four fifths of a day's. It has no peer."""
    random = np.random.default_rng(bench.options.seed)

    def sales(sellers):
        items = 50 * sellers
        days = np.datetime64("2027-01-01") + np.arange(items) * 100 // items
        rows = zip((sellers * random.random(items) ** 3).astype(int).tolist(), random.integers(1, 500, items).tolist(), map(str, days))
        file = bench.folder / f"sales-{sellers}.csv"
        with open(file, "w") as target:
            target.write("id,seller,kind,amount,currency,occurred_at\n")
            target.writelines(f"{i},s{seller},sale,{amount},USD,{day}\n" for i, (seller, amount, day) in enumerate(rows))
        return file

    def replay(sellers, policy):
        options = ["--policy", policy, "--max-pages", sellers // 10, "--chunk-size", 4, "--out", bench.output("settle")]
        return lambda: timed(lambda: run(ROOT / "fairmatch", "settle", "--items", files[sellers], *options))

    files = {sellers: sales(sellers) for sellers in [count // 30, count // 3]}
    for policy in ["id", "fair-share"]:
        versus_first(bench, {f"Settle {50 * sellers:,} items under `{policy}`": replay(sellers, policy) for sellers in files})


def start_up(bench, count):
    source = bench.folder / "Line.java"
    source.write_text('class Line { public static void main(String[] args) { System.out.println("A line"); } }')
    run(java(), "-m", "jdk.compiler/com.sun.tools.javac.Main", source)
    versus_first(bench, {
        "A JVM that prints a line": lambda: timed(lambda: run(java(), "-cp", bench.folder, "Line")),
        "Match ten members, whole command": lambda: timed(bench.command("match", bench.members("typical", 10))),
    }, rounds=21)


def limits(bench, count):
    """Lucene's approximate search, and the time that the multiply-adds alone would take."""
    members = bench.members("typical", count)
    ours = bench.race({"Shortlists": bench.command("shortlist", members)})["Shortlists"]
    vectors = (java(bench.options.newer_jdk), "--add-modules=jdk.incubator.vector")
    peers = ROOT / "benchmarks/src/peers"
    print(f"FMA limit: {float(run(*vectors, peers / 'FmaLimit.java', bench.options.threads)) / 1e9:.0f} billion a second")

    artifact = f"-Dartifact=org.apache.lucene:lucene-core:{LUCENE}"
    run("mvn", "-q", "-N", "-f", ROOT / "pom.xml", "dependency:copy", artifact, f"-DoutputDirectory={bench.folder}")
    lucene = ("-cp", bench.folder / f"lucene-core-{LUCENE}.jar", peers / "LuceneHnsw.java")
    for line in run(*vectors, *lucene, members, bench.output("shortlist"), bench.folder / "index", bench.options.threads).splitlines():
        width, threshold, indexing, searching, recall = map(float, line.split())
        beside = f"Lucene HNSW, width {width:.0f}, filter threshold {threshold:.0f}, recall {recall:.3f}, indexed in {indexing:.0f} s"
        print_row("Shortlists", ours, beside, searching, f"{searching / ours:.2f} × as fast")


PARTS = {
    part.__name__: part
    for part in [typical, million, small, shapes, hard_shapes, dimensions, cohorts, history, start_up, limits, settlement]
}


def main():
    parser = argparse.ArgumentParser(prog="benchmarks/versus-faiss", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--count", type=int, default=300_000, help="members; million has 10/3 as many (default: 300000)")
    parser.add_argument("--seed", type=int, default=0, help="of the populations (default: 0)")
    parser.add_argument("--threads", type=int, default=2, help="for each side (default: 2)")
    parser.add_argument("--rounds", type=int, default=3, help="(default: 3)")
    parser.add_argument("--newer-jdk", help="the home of a second JDK to time; Lucene needs one of the two to be 21 or later")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the generated files for the next time")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        for name in options.parts or PARTS:
            PARTS[name](Bench(options, folder), options.count)


if __name__ == "__main__":
    main()
