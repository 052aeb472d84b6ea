"""How long the screen takes to answer a key while hard bots think, in a pseudo-terminal."""

import os
import statistics
import time

from pseudo_terminal import BONAPARTE, running, wait_for

PRESSES = 40
ANSWERS = (b"pravidla", b"rules")  # the key `l` switches the language of the key bar


def main() -> None:
    delays = []
    with running(*BONAPARTE, "play", "sachy", "--seats", "hard,hard") as (line, _):
        wait_for(line, ANSWERS[1])
        for press in range(PRESSES):
            time.sleep(0.2)
            started = time.perf_counter()
            os.write(line, b"l")
            wait_for(line, ANSWERS[press % 2])
            delays.append(1000 * (time.perf_counter() - started))
    print(f"median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms, over {PRESSES} keys")


if __name__ == "__main__":
    main()
