"""The `mazekit` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Run the command on the process's arguments, and return its exit status."""
    # Python would only note a Ctrl-C, and the command sets its own handler only where there is none.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["mazekit", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
