import time

import pygame

screen = pygame.display.set_mode((400, 250))
pygame.display.flip()
time.sleep(1)


def milliseconds(work):
    began = time.perf_counter()
    for x in range(400):
        for y in range(250):
            work((x, y))
    screen.get_at((0, 0))
    return (time.perf_counter() - began) * 1000


print(
    milliseconds(lambda place: screen.set_at(place, (place[0] % 256, place[1], 9))),
    milliseconds(screen.get_at),
    milliseconds(lambda place: screen.set_at(place, (screen.get_at(place).g, 0, 0))),
)
