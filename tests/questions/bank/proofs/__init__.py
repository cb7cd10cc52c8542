"""What drawn questions' solutions and replies say, worked from the prompt without confusionlab.

A proof takes the `Prompt` and its answer from `tests.questions.answers`, and returns a dict. A text
is held to the first key that is found in it, as a regular expression:

    "Solution": [tp, tp + fn, right]              its figures, in order; "Hint" likewise
    "the misses @fp-for-fn": fn                   a slip's number, and the mistake that it names
    "divided by all": [tp / n, n]                 a slip's number, and then its reply's figures
    "all who (.+):": lambda who: count(who)       any of those, from the words of the text
    "cells": Cells(...)                           what `the 12 “spam, blocked”` counts, if no table

A set or tuple allows any of its numbers. A string among figures must stand in the text. Round
numbers that are part of the wording (`WORDING` in test_proofs.py) need not be listed.
"""

import pkgutil
from importlib import import_module

PROOFS = {}


def proves(*names):
    def register(proof):
        assert not PROOFS.keys() & set(names), f"One of {names} has a proof already."
        PROOFS.update(dict.fromkeys(names, proof))
        return proof

    return register


def share(part, rest):
    return part / (part + rest)


for module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
