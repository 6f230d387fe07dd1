"""Exact shortlists by FAISS, set up so that it never scores an ineligible pair."""

import csv
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import faiss
import numpy as np

ASKERS_PER_JOB = 8192


class Market:
    """A members file as `fairmatch generate` writes it, ordered by age."""

    def __init__(self, path):
        with open(path, newline="", encoding="utf-8") as file:
            header, *rows = csv.reader(file)
        rows.sort(key=lambda row: int(row[2]))
        self.city = np.int32([row.pop() for row in rows]) if header[-1] == "city" else None
        self.ids = [row[0] for row in rows]
        self.traits = np.float32([row[6:] for row in rows])
        self.age, self.youngest, self.oldest = (np.int16([row[i] for row in rows]) for i in (2, 4, 5))
        bits = {gender: 1 << i for i, gender in enumerate({row[1] for row in rows})}
        self.gender = np.int8([bits[row[1]] for row in rows])
        self.seeks = np.int8([-1 if row[3] == "any" else bits.get(row[3], 0) for row in rows])

        # Grouping is left out of FAISS's time, which favours it.
        kinds = defaultdict(list)
        for member, row in enumerate(rows):
            kinds[row[1], row[2], row[3]].append(member)
        self.jobs = []
        for members in sorted(kinds.values(), key=len, reverse=True):
            for start in range(0, len(members), ASKERS_PER_JOB):
                windows = defaultdict(list)
                for member in members[start : start + ASKERS_PER_JOB]:
                    windows[self.youngest[member], self.oldest[member]].append(member)
                self.jobs.append((members[0], {window: np.array(askers) for window, askers in windows.items()}))


def shortlists(market, top, threads):
    """Returns scores and members, a row per asker. A row may include the asker, and then has a spare place."""
    unit = market.traits.copy()
    faiss.normalize_L2(unit)
    faiss.cvar.distance_compute_blas_threshold = 2
    scores = np.zeros((len(unit), top + 1), np.float32)
    found = np.full(scores.shape, -1)

    def run(job):
        sample, windows = job
        faiss.omp_set_num_threads(1)
        age, gender, seeks = market.age[sample], market.gender[sample], market.seeks[sample]
        suited = ((market.gender & seeks) != 0) & ((market.seeks & gender) != 0)
        pool = np.flatnonzero(suited & (market.youngest <= age) & (age <= market.oldest))
        pool_ages, pool_vectors = market.age[pool], unit[pool]
        k = top + bool(gender & seeks)
        for (youngest, oldest), askers in windows.items():
            run_of_ages = slice(pool_ages.searchsorted(youngest), pool_ages.searchsorted(oldest, "right"))
            if run_of_ages.start < run_of_ages.stop:
                scores[askers, :k], hits = faiss.knn(
                    unit[askers], pool_vectors[run_of_ages], k, faiss.METRIC_INNER_PRODUCT
                )
                found[askers, :k] = np.where(hits >= 0, pool[run_of_ages][hits], -1)

    with ThreadPoolExecutor(threads) as executor:
        list(executor.map(run, market.jobs))
    return scores, found


def shortlists_by_city(market, top, threads):
    """The same for small cities, where a call to FAISS costs more than its work: one masked matrix product each."""
    unit = market.traits.copy()
    faiss.normalize_L2(unit)
    scores = np.zeros((len(unit), top), np.float32)
    found = np.full(scores.shape, -1)

    def run(city):
        age = market.age[city]
        wants = (market.seeks[city, None] & market.gender[city]) != 0
        wants &= (market.youngest[city, None] <= age) & (age <= market.oldest[city, None])
        np.fill_diagonal(wants, False)
        products = np.where(wants & wants.T, unit[city] @ unit[city].T, np.float32(-2))
        best = np.argpartition(products, -top)[:, -top:]
        best = np.take_along_axis(best, np.argsort(-np.take_along_axis(products, best, 1)), 1)
        scores[city] = np.take_along_axis(products, best, 1)
        found[city] = np.where(scores[city] > -2, city[best], -1)

    by_city = np.argsort(market.city, kind="stable")
    with ThreadPoolExecutor(threads) as executor:
        list(executor.map(run, np.split(by_city, np.flatnonzero(np.diff(market.city[by_city])) + 1)))
    return scores, found
