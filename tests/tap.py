"""Runs a file's unittest cases and reports them in TAP, as the C tests do."""

import sys
import unittest


def main():
    cases = [
        case
        for suite in unittest.defaultTestLoader.loadTestsFromName("__main__")
        for case in suite
        if all(word in case.id() for word in sys.argv[1:])
    ]
    print(f"1..{len(cases)}")
    failed = False
    for number, case in enumerate(cases, 1):
        result = case.run()
        for _, trace in result.errors + result.failures:
            print("# " + trace.replace("\n", "\n# "))
        verdict = "ok" if result.wasSuccessful() else "not ok"
        print(verdict, number, case.id().split(".")[-1], flush=True)
        failed = failed or not result.wasSuccessful()
    sys.exit(failed)
