"""After a warm-up, prints the frames a second and the median milliseconds of work, and ends."""

import random
import time

WARM_UP, MEASURED = 120, 600

starts, costs = [], []


def begin_frame():
    starts.append(time.perf_counter())


def end_frame():
    costs.append(time.perf_counter() - starts[-1])
    if len(costs) == WARM_UP + MEASURED:
        rate = (MEASURED - 1) / (starts[-1] - starts[WARM_UP])
        print(rate, sorted(costs[WARM_UP:])[MEASURED // 2] * 1000, flush=True)
        raise SystemExit


def places(count):
    chance = random.Random(1)
    return [(chance.randrange(800), chance.randrange(600)) for _ in range(count)]


def ball():
    """48 pixels across, with clear corners and a half-clear rim."""
    import pygame

    picture = pygame.Surface((48, 48), pygame.SRCALPHA)
    pygame.draw.circle(picture, (255, 255, 255, 120), (24, 24), 24)
    pygame.draw.circle(picture, "orange", (24, 24), 21)
    return picture
