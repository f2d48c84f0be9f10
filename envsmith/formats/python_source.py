"""Parses Python that anyone may have written. Nothing is run."""

import ast
import threading
import warnings

_PARSING = threading.Lock()  # in Python 3.11 neither the parser nor the warnings filter is safe across threads


def parse_python(text: str) -> ast.Module:
    """Raise SyntaxError for whatever does not parse, and print no warnings about the code."""
    try:
        with _PARSING, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text)
    except (ValueError, RecursionError, MemoryError) as error:  # a null character, or nesting without end
        raise SyntaxError(str(error)) from error
