"""Reads a command's output on its way to where it was going, on Linux and macOS."""

import contextlib
import fcntl
import os
import select
import stat
import termios
import threading

from envsmith.running.output import Excerpt, excerpt_of, write_all

_CHUNK = 1 << 16
_BUFFERED = 1 << 20  # the most that a pipe holds
_OUTPUT_MODES, _LOCAL_MODES = 1, 3  # their places in what tcgetattr gives
_REDRAW = b"\x0c"


class FileTap:
    """The command writes to its file itself, and the file is read afterwards."""

    write_end = None

    def __init__(self, target: int) -> None:
        self._file = open(f"/proc/self/fd/{target}", "rb")  # noqa: SIM115
        self._start = os.fstat(target).st_size

    def start(self) -> None:
        pass

    def finish(self) -> str:
        with self._file:
            return excerpt_of(self._file, self._start)


class PipeTap:
    """The command writes into `write_end`, and a thread passes that on."""

    def __init__(self, target: int, ends: tuple[int, int] | None = None) -> None:
        self.target = target
        self.read_end, self.write_end = ends or os.pipe()
        self._open = True
        self._excerpt = Excerpt()
        self._lock = threading.Lock()

    def start(self) -> None:
        os.close(self.write_end)
        os.set_blocking(self.read_end, False)
        threading.Thread(target=self._relay, daemon=True).start()

    def drain(self) -> None:
        """Pass on what has been written so far."""
        with self._lock:
            passed = 0
            while passed <= _BUFFERED and (count := self._forward()):
                passed += count

    def finish(self) -> str:
        self.drain()
        with self._lock:
            if self._open:  # something that the command left running may still write, after envsmith has gone
                self._open = False
                os.set_blocking(self.read_end, True)
                streams = [(os.POSIX_SPAWN_DUP2, self.read_end, 0), (os.POSIX_SPAWN_DUP2, self.target, 1)]
                with contextlib.suppress(OSError):
                    actions = [*streams, (os.POSIX_SPAWN_CLOSE, 2)]
                    os.posix_spawnp("cat", ["cat"], os.environ, file_actions=actions, setpgroup=0, setsigmask=())
                os.close(self.read_end)
            return self._excerpt.text()

    def _readable(self) -> list[int]:
        return [self.read_end]

    def _relay(self) -> None:
        while self._open:
            with contextlib.suppress(OSError):  # `drain` closed it meanwhile
                select.select(self._readable(), [], [], 0.1)
            with self._lock:
                self._forward()

    def _forward(self) -> int:
        if not self._open:
            return 0
        try:
            if data := os.read(self.read_end, _CHUNK):
                self._excerpt.add(data)
                write_all(self.target, data)
                return len(data)
        except BlockingIOError:
            return 0
        except OSError:  # a terminal's end of file; or the reader has gone, which the command now learns
            pass
        self._open = False
        os.close(self.read_end)
        return 0


class TerminalTap(PipeTap):
    """A terminal for output. The keyboard, Ctrl-C and job control stay with the real one."""

    def __init__(self, target: int) -> None:
        super().__init__(target, os.openpty())
        modes = termios.tcgetattr(target)
        self._translates = modes[_OUTPUT_MODES] & termios.OPOST
        modes[_OUTPUT_MODES] &= ~termios.OPOST  # the real terminal translates line ends, and once is enough
        termios.tcsetattr(self.write_end, termios.TCSANOW, modes)
        self._modes = termios.tcgetattr(self.read_end)
        self._name = os.ttyname(self.write_end)
        self._sent_redraw = self._wants_keys = False
        self.resize()

    def resize(self) -> None:
        with contextlib.suppress(OSError):
            if self._open:
                fcntl.ioctl(self.read_end, termios.TIOCSWINSZ, fcntl.ioctl(self.target, termios.TIOCGWINSZ, bytes(8)))

    def _readable(self) -> list[int]:
        return [self.read_end, self.target] if self._wants_keys else [self.read_end]

    def _forward(self) -> int:
        with contextlib.suppress(OSError, termios.error):
            if self._open:
                self._copy_modes()
                self._forward_keys()
        return super()._forward()

    def _copy_modes(self) -> None:
        """curses and pagers set the keyboard's modes through their output."""
        if (modes := termios.tcgetattr(self.read_end)) != self._modes:
            self._modes = list(modes)
            modes[_OUTPUT_MODES] |= self._translates
            termios.tcsetattr(self.target, termios.TCSANOW, modes)
            self._wants_keys = False
            self._sent_redraw = not modes[_LOCAL_MODES] & (termios.ICANON | termios.ECHO) and bool(
                os.write(self.read_end, _REDRAW)
            )

    def _forward_keys(self) -> None:
        """A pager reads its keys from this terminal, and curses from the real one. Only a pager takes the redraw."""
        if self._sent_redraw and not self._wants_keys:
            with open(os.open(self._name, os.O_RDONLY | os.O_NOCTTY), "rb") as keys:
                self._wants_keys = not select.select([keys], [], [], 0)[0]
        if self._wants_keys and select.select([self.target], [], [], 0)[0]:
            os.write(self.read_end, os.read(self.target, 256))


Tap = FileTap | PipeTap


def open_taps(*, terminals: bool) -> dict[int, Tap]:
    """Return a tap for each stream. Two streams that go to one place share a tap, which keeps their order."""
    errors = _tap(2, terminals)
    output = errors if os.path.sameopenfile(1, 2) else _tap(1, terminals)
    return {stream: tap for stream, tap in ((1, output), (2, errors)) if tap}


def _tap(stream: int, terminals: bool) -> Tap | None:
    mode = os.fstat(stream).st_mode
    with contextlib.suppress(OSError, termios.error):  # the command then runs unread
        if os.isatty(stream):
            return TerminalTap(stream) if terminals else None
        if stat.S_ISREG(mode) and os.path.exists("/proc/self/fd"):
            return FileTap(stream)
        if stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode) or (stat.S_ISREG(mode) and stream == 2):
            return PipeTap(stream)
    return None
