"""Parses Python that anyone may have written. Nothing is run."""

import ast
import warnings


def parse_python(text: str) -> ast.Module:
    """Raise SyntaxError for whatever does not parse, and print no warnings about the code."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text)
    except (ValueError, RecursionError, MemoryError) as error:  # a null character, or nesting without end
        raise SyntaxError(str(error)) from error
