"""The entry point, and every way in which a run can end."""

import atexit
import gc
import io
import os
import sys
from contextlib import ExitStack
from typing import NoReturn

INTERRUPTED = 130
PIPE_CLOSED = 141


def _keep_interrupts(event: "sys.UnraisableHookArgs") -> None:
    """Python drops a Ctrl-C that lands in a clean-up, so it is raised again a moment later."""
    if event.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(event)
        return
    from _thread import interrupt_main
    from threading import Timer

    again = Timer(0.05, interrupt_main)
    again.daemon = True
    again.start()


def _arguments() -> list[str]:
    if os.name != "nt":
        return sys.argv[1:]
    from filippine.cli.wildcards import with_wildcards_expanded

    return with_wildcards_expanded(sys.argv[1:])


def main() -> NoReturn:
    # numpy would start a thread for each core, for linear algebra that is never used here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.set_int_max_str_digits(0)  # a count of fills can have thousands of digits
    gc.set_threshold(50_000)
    sys.unraisablehook = _keep_interrupts
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    last_of_all = ExitStack()
    atexit.register(last_of_all.close)
    try:
        from filippine.cli.commands import run

        status = run(_arguments())
        sys.stdout.flush()
        # Once threads have ended and exit handlers have run, Python would only free its objects one by one.
        last_of_all.callback(os._exit, status)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except OSError as error:
        # Python flushes once more on its way out, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = PIPE_CLOSED
        if not isinstance(error, BrokenPipeError):
            print(f"filippine: error: {error}", file=sys.stderr)
            status = 2
    sys.exit(status)
