"""Places in users' files, the problems found there, their fixes, and the errors that carry them."""

from rulekit.problems.codes import ProblemCode
from rulekit.problems.collector import Problems
from rulekit.problems.errors import (
    DefinitionError,
    IllegalChoice,
    RuleError,
    RulekitError,
    SaveError,
    SetupError,
)
from rulekit.problems.fixes import Fix, Repair, in_quotes
from rulekit.problems.hints import Hint, did_you_mean, joined, nearest, respelling, respelt
from rulekit.problems.own_file import OwnFile
from rulekit.problems.places import Place, Source, Span, Text, line_json
from rulekit.problems.problem import Problem
from rulekit.problems.prose import counted, printable

__all__ = [
    "DefinitionError",
    "Fix",
    "Hint",
    "IllegalChoice",
    "OwnFile",
    "Place",
    "Problem",
    "ProblemCode",
    "Problems",
    "Repair",
    "RuleError",
    "RulekitError",
    "SaveError",
    "SetupError",
    "Source",
    "Span",
    "Text",
    "counted",
    "did_you_mean",
    "in_quotes",
    "joined",
    "line_json",
    "nearest",
    "printable",
    "respelling",
    "respelt",
]
