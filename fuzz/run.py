"""Feeds changed files to one of rulekit's readers. Each must give a working game or a clear error.

Each case follows from its number alone, so `--case N` repeats one.
"""

import argparse
import collections
import random
import resource
import time
import traceback
import warnings

from targets import TARGETS

import rulekit

SLOW = 12


def outcome(target, case):
    start = time.process_time()
    try:
        TARGETS[target](random.Random(case))
        result = "worked"
    except rulekit.RulekitError as error:
        assert str(error)
        result = type(error).__name__
    assert time.process_time() - start < SLOW, "too slow"
    return result


def main(target, seconds, first):
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    counts, faults, case = collections.Counter(), {}, first
    while time.process_time() < seconds:
        try:
            counts[outcome(target, case)] += 1
        except Exception as error:
            counts["FAULT"] += 1
            where = traceback.extract_tb(error.__traceback__)[-1]
            if faults.setdefault((where.filename, where.lineno), case) == case:
                print(f"case {case}: {error!r:.200} at {where.filename}:{where.lineno}", flush=True)
        case += 1
    print(f"{target}: {case - first:,} cases in {seconds} s of processor time: {dict(counts)}")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--first", type=int, default=0, help="the first case's number")
    parser.add_argument("--case", type=int, help="run just this case, with its traceback")
    args = parser.parse_args()
    warnings.filterwarnings("ignore", r".*: notice: ")
    if args.case is None:
        raise SystemExit(main(args.target, args.seconds, args.first))
    print(outcome(args.target, args.case))
