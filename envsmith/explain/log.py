"""Strips what terminals and launchers add to a log, and normalizes it so that line wrapping makes no difference."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate

_EDGE_LINES = 1000  # lines kept as they are at each end of a long log
_MAX_REPEATS = 20  # between them, how many lines are kept of those that differ only in their numbers
_MAX_WIDTH = 2000  # longer lines are cut into pieces, so that work on one line is bounded
_MAX_QUOTE = 400

_INVISIBLE = re.compile(
    r"(?:[\x1b\u241b\u2190\ufffd]|\\(?:u001b|x1b|033)|\^\[)\[[0-9;?]{0,30}[A-Za-z]|\[\d[\d;]{0,20}m(?![a-z]?\])"
    r"|\x1b\][^\x07\x1b]{0,300}(?:\x07|\x1b\\)|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]"
)
_TIME = r"(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z| UTC|[+-]\d\d:?\d\d)?"
_PREFIX = re.compile(
    r"(?:\s{0,200}(?:>|[|\u2502]"
    rf"|\[(?:[IWECD] )?{_TIME}[^\]]{{0,40}}\]:?|(?:(?:info|warn|error) )?{_TIME}:?(?=\s|$)"  # Jupyter, VS Code, CI
    r"|\[(?:rank|default|pod/|worker)[^\]]{0,80}\]:?|\[\d+,\d+\]<std(?:out|err)>:"  # torchrun, kubectl, mpirun
    r"|\((?:\w{1,40} )?pid=[^)]{1,40}\)|[\w.-]{1,60} {1,30}\|(?= |$)"  # Ray, docker compose
    r"|\d{1,4}:(?= )|#\d{1,3} \d{1,5}\.\d{1,3}(?= )|E(?=   )"  # srun --label, docker build, pytest
    r")){0,8}"
)
_EXCEPTION = r"(?:`?[\w.]{0,100}(?:Error|Exception)(?::|$| {2,200}Traceback)|Error in |panic:)"
_ERROR = re.compile(
    rf"{_EXCEPTION}|[EF](?:\d{{4}} | \S{{1,200}}[/.:]|$)|\[?(?i:error|fatal|critical)\b[ \w()]{{0,40}}[:\]]"
    r"|(?:ERROR|FATAL|CRITICAL|FAILED)\b|[\w./-]{1,60}: (?:fatal )?error\b|terminate called"
    r"|Process finished with exit code -?[1-9]|Aborted\b|Bus error|(?:- )?(?:[\w.]{1,60} (?:- )?)?(?:ERROR|CRITICAL)\b"
)
_RAISED = re.compile(_EXCEPTION)
_FRAME = re.compile(r'File (?:"|\S{1,300}:\d)|Cell In ?\[|Input In \[|<ipython-input|\S{1,300}\.py in ')
_OTHER_START = re.compile(
    r"[IW](?:\d{4} | \S{1,200}[/.:]|$)|Traceback \(|WARNING|INFO|Epoch \d|\d{1,9}/\d{1,9} |\S{1,300} \w{0,40}Warning:"
)
_SECRET = re.compile(
    r"(?<=://)[^/\s]{1,500}(?=@)|(?<=/t/)[\w-]{12,200}|(?<=Bearer )\S+"
    r"|(?i:(?<=token=)|(?<=key=)|(?<=secret=)|(?<=password=)|(?<=signature=)|(?<=credential=)|(?<=sig=))[^\s&]+"
)
_CURLY = re.compile("[\u2018\u2019\u201c\u201d]")
_FOLD = bytes.maketrans(b'"`\\', b"''/")
_DIGITS = b"0123456789"


def squeeze(text: str) -> str:
    """Return lower-case ASCII with no spaces, one kind of quote and one kind of slash."""
    plain = text if text.isascii() else _CURLY.sub("'", text)
    return plain.encode("ascii", "ignore").translate(_FOLD, b" \t\n").lower().decode()


class Log:
    """Positions are offsets in `text`, which is all the lines, squeezed and joined.

    A message is a line that starts like one, with the lines up to the next. It is named by its position.
    """

    def __init__(self, raw: str) -> None:
        pairs = [(line, squeezed) for line in _lines(raw) if (squeezed := squeeze(line))]
        self.lines = [line for line, _ in pairs]
        self.text = "".join(squeezed for _, squeezed in pairs)
        self._offsets = [0, *accumulate(len(squeezed) for _, squeezed in pairs)]
        self.errors: list[int] = []  # the messages that look like errors
        self._messages = [0]
        for line, offset in zip(self.lines, self._offsets, strict=False):
            if _ERROR.match(line):
                self.errors.append(offset)
            elif not (_OTHER_START.match(line) or _FRAME.match(line)):
                continue
            self._messages.append(offset)
        self._messages.append(len(self.text))

    def line_at(self, position: int) -> int:
        return min(bisect_right(self._offsets, position), len(self.lines)) - 1

    def is_line_edge(self, position: int) -> bool:
        return self._offsets[bisect_left(self._offsets, position)] == position

    def message_at(self, position: int) -> int:
        return self._messages[bisect_right(self._messages, position) - 1]

    def message_end(self, position: int) -> int:
        return self._messages[bisect_left(self._messages, min(position, len(self.text)))]

    def is_exception(self, message: int) -> bool:
        return bool(_RAISED.match(self.lines[self.line_at(message)]))

    def raised_in(self, position: int) -> str | None:
        """Return the squeezed start of the traceback frame just above a position, which names its file."""
        last = self.line_at(position)
        for index in reversed(range(max(last - 12, 0), last)):
            if _FRAME.match(self.lines[index]):
                return self.text[self._offsets[index] : position].partition(".py")[0]
        return None

    def spelling(self, start: int, end: int) -> str:
        """Return a span of `text` as the log wrote it."""
        first = self.line_at(start)
        position, kept = self._offsets[first], []
        for character in " ".join(self.lines[first : self.line_at(end - 1) + 1]):
            if start <= position < end:
                kept.append(character)
            position += len(squeeze(character))
        return "".join(kept).strip()

    def quote(self, start: int, end: int) -> str:
        """Return the lines that hold a span of `text`, short enough to show and without credentials."""
        first = self.line_at(start)
        text = _SECRET.sub("****", " ".join(self.lines[first : self.line_at(end - 1) + 1]))
        if len(text) <= _MAX_QUOTE:
            return text
        skipped = min(max(start - self._offsets[first] - _MAX_QUOTE // 4, 0), len(text) - _MAX_QUOTE)
        before, after = "..." if skipped else "", "..." if skipped + _MAX_QUOTE < len(text) else ""
        return before + text[skipped : skipped + _MAX_QUOTE] + after


def _lines(raw: str) -> Iterator[str]:
    for line in _without_repeats(raw.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
        if not line.isprintable() or "[" in line:
            line = _INVISIBLE.sub("", line)
        prefix = _PREFIX.match(line)
        line = line[prefix.end() if prefix else 0 :].strip()
        for start in range(0, len(line), _MAX_WIDTH):
            yield line[start : start + _MAX_WIDTH]


def _without_repeats(lines: list[str]) -> Iterator[str]:
    """Leave out the bulk of a training log: the same few lines with other numbers."""
    seen: dict[bytes, int] = {}
    for index, line in enumerate(lines):
        shape = line.encode("ascii", "ignore").translate(None, _DIGITS)
        seen[shape] = count = seen.get(shape, 0) + 1
        if count <= _MAX_REPEATS or not _EDGE_LINES <= index < len(lines) - _EDGE_LINES:
            yield line
