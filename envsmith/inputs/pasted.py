"""Finds a file's content amid what a terminal or a forum post puts around it."""

import re
from pathlib import Path

from envsmith.errors import UsageError
from envsmith.inputs.source import MAX_LINES, Line
from envsmith.inputs.text import read_text
from envsmith.schema import Value

_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}[A-Za-z]|[\u200b\ufeff]")
_FENCE = re.compile(r"\s{0,8}(?:```|~~~)")
_PROGRAM = r"(?:conda|(?:micro)?mamba|pip[\d.]*|uv|py(?:thon)?[\d.]*|cat|type|more|get-content)(?:\.exe)?"
_COMMAND = rf"{_PROGRAM}\s+[a-z./-]"
_PROMPT = re.compile(
    r"(?:\([^()]*\)\s?){0,3}(?:"
    r"(?:PS )?[a-z]:\\[^>]*>|PS [/~][^>]*>"  # cmd and PowerShell
    r"|\[?[\w.-]+@[\w.-]+[: ](?!//)[^$#%]*[$#%](?=\s|$)|[\w.-]+:\S+ [\w.-]+\$"  # bash and zsh
    rf"|[^#]{{0,120}}?[$%>!\u276f\u279c](?:\s+\S+)??\s*(?={_COMMAND})|[$%>]$|(?<=\))$"
    r"|(?=(?:conda|(?:micro)?mamba|(?:uv |py(?:thon)?[\d.]* -m )?pip3?) (?:list|freeze|env export|export)\b)"
    r")(?P<command>.*)",
    re.IGNORECASE,
)
_TOML = re.compile(r"""^["'{]|^[\w.-]+\s*=\s*["'[{]|"{3}|'{3}""")
_NOTICE = re.compile(
    r"\[notice\]|warning:|deprecation:|note: you may need|you (?:are using pip|should consider upgrading)"
    r"|using python \S+ environment",
    re.IGNORECASE,
)


class Pasted(Value, frozen=True):
    path: Path
    texts: list[str]  # one for each line of the file, and empty where that line is not content
    prompts: list[str]

    @property
    def text(self) -> str:
        return "\n".join(self.texts)

    def line(self, number: int, text: str) -> Line:
        return Line(f"{self.path}:{number}", text)

    def lines(self) -> list[Line]:
        """Those that are not blank, stripped."""
        return [self.line(number, text.strip()) for number, text in enumerate(self.texts, 1) if text.strip()]


def read_pasted(path: Path) -> Pasted:
    text = read_text(path)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UsageError(
            f"{path}:{line}: this is not text, or not text in one encoding",
            "Save it as plain UTF-8 text. In PowerShell, `>>` appends UTF-16 to a file of any encoding",
        )
    texts = re.split(r"\r{0,2}\n|\r", _INVISIBLE.sub("", text).replace("\xa0", " "), maxsplit=MAX_LINES)
    if len(texts) > MAX_LINES:
        raise UsageError(f"{path} has more than {MAX_LINES:,} lines", "Check that it is the file that you meant")
    fences = [index for index, text in enumerate(texts) if _FENCE.match(text)]
    if fences and sum(text.count('"""') + text.count("'''") for text in texts[: fences[0]]) % 2:
        fences = []  # they are in a long string of TOML's
    prompts = [text.strip() for text in texts if _is_prompt(text)]
    if fences:
        texts = _fenced(texts, fences)
    shown = set(prompts)
    texts = ["" if text.strip() in shown or _NOTICE.match(text) else text.rstrip() for text in texts]
    return Pasted(path, texts, prompts)


def _is_prompt(text: str) -> bool:
    text = text.strip()
    return 0 < len(text) < 300 and text[0] not in "#-" and not _TOML.search(text) and bool(_PROMPT.match(text))


def _fenced(texts: list[str], fences: list[int]) -> list[str]:
    """Only what is inside Markdown fences. A lone fence with nothing after it closes a block whose start was lost."""
    if len(fences) == 1 and not "".join(texts[fences[0] + 1 :]).strip():
        return texts[: fences[0]]
    inside = [""] * len(texts)
    for start, end in zip(fences[::2], [*fences[1::2], len(texts)], strict=False):
        inside[start + 1 : end] = texts[start + 1 : end]
    return inside
