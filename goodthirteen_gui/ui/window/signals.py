"""Closing at a signal from the system, on Linux and macOS."""

import os
import signal

from PySide6.QtCore import QSocketNotifier

from goodthirteen_gui.ui.window.main_window import MainWindow


def close_on_signals(window: MainWindow) -> None:
    """Close cleanly at log-out or Ctrl+C, and then die of the signal as the sender expects."""

    def close() -> None:
        number = os.read(reader, 1)[0]
        window.shut_down()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    # Python's handlers run only between bytecodes, and Qt's event loop may run none for ages.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    QSocketNotifier(reader, QSocketNotifier.Type.Read, window).activated.connect(close)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
            # The handler only makes sure that a second signal ends a window that is stuck.
            signal.signal(number, lambda caught, _frame: signal.signal(caught, signal.SIG_DFL))
