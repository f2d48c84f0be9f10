"""A process that runs beside the command, with every signal blocked. It imports nothing from envsmith.

It reads the command's process id, and then signal numbers. For each it answers whether it was sent that signal too, in
which case so was the command. If its input ends, envsmith was killed, and the command must not outlive it.
"""

import os
import signal
import sys
import time

if __name__ == "__main__" and sys.platform != "win32":
    command = int(input())
    for number in map(int, sys.stdin):
        if number not in signal.sigpending():
            time.sleep(0.05)  # a scheduler signals a job's processes one after another
        if seen := number in signal.sigpending():
            signal.sigwait([number])
        os.write(1, b"y" if seen else b"n")
    os.kill(command, signal.SIGKILL)
