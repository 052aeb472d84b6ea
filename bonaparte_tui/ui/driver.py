"""Textual's driver for Unix terminals, made to put up with keys that are not UTF-8."""

import codecs
import os
import select
from contextlib import suppress
from threading import Thread

from textual.drivers.linux_driver import LinuxDriver

POLL_SECONDS, CHUNK = 0.1, 4096  # as Textual reads


class TolerantDriver(LinuxDriver):
    """On a terminal set to Latin-2, the first "ě" would end the program. From then on, keys come through a sieve."""

    def run_input_thread(self) -> None:
        try:
            super().run_input_thread()
        except UnicodeDecodeError as error:
            self._read_sifted(error.object)

    def _read_sifted(self, unread: bytes) -> None:
        terminal = self.fileno
        self.fileno, inlet = os.pipe()
        sieve = Thread(target=self._sift, args=(unread, terminal, inlet), name="sieve", daemon=True)
        sieve.start()
        try:
            super().run_input_thread()
        finally:
            os.close(self.fileno)
            self.fileno = terminal
        sieve.join()

    def _sift(self, data: bytes, terminal: int, inlet: int) -> None:
        decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        with suppress(OSError), open(inlet, "wb", buffering=0) as pipe:  # either end may be gone
            while not self.exit_event.is_set():
                pipe.write(decode(data).encode())
                data = os.read(terminal, CHUNK) if select.select([terminal], [], [], POLL_SECONDS)[0] else b""
