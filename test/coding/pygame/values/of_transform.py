# Random surfaces, scaled, flipped and turned.
from random import choice, randint, uniform

import pygame
from support.sampling import attempt, cases, colour, digest, noise

pygame.display.init()
pygame.display.set_mode((8, 8))


transform = pygame.transform


def changed(change, *arguments):
    surface = noise(14, least=2)
    if randint(0, 3) == 0:
        surface.set_colorkey(surface.get_at((1, 1)))
    made = change(surface, *arguments)
    style = made.get_alpha(), made.get_colorkey()
    return surface.get_size(), arguments, style, digest(made)


def size():
    return randint(1, 30), uniform(1, 30)


def angle():
    return choice([randint(-8, 8) * 45, randint(-360, 360), uniform(-400, 400)])


@cases
def scale():
    return changed(transform.scale, size())


@cases
def smoothscale():
    return changed(transform.smoothscale, size())


@cases
def scale2x():
    return changed(transform.scale2x)


@cases
def flip():
    return changed(transform.flip, randint(0, 1), randint(0, 1))


@cases
def rotate():
    return changed(transform.rotate, angle())


@cases
def rotozoom():
    return changed(transform.rotozoom, angle(), choice([1, uniform(0.1, 3)]))


@cases
def zoom():
    return changed(transform.rotozoom, 0, uniform(0.1, 3))


@cases
def chop():
    return changed(transform.chop, [randint(0, 2), randint(0, 2), randint(0, 6), randint(0, 6)])


@cases
def average_color():
    surface = noise(least=4)
    return transform.average_color(surface), transform.average_color(surface, (1, 2, 30, 2))


@cases
def average_surfaces():
    layers = [noise(4, flags=0, least=4) for _ in range(randint(1, 4))]
    return digest(transform.average_surfaces(layers))


@cases
def threshold():
    source, dest, inverse = noise(5, flags=0, least=5), noise(5, flags=0, least=5), randint(0, 1)
    count = transform.threshold(dest, source, colour(), colour(), colour(), inverse_set=inverse)
    return count, digest(dest)


s = noise(6, flags=0, least=6)
for source in """
transform.scale(s, (0, 5)), transform.scale(surface=s, size=pygame.Vector2(3.9, 2))
digest(transform.scale(s, (9, 9), pygame.Surface((9, 9))))
transform.flip(s, flip_x=True, flip_y=False), transform.rotate(s, angle=-30.5)
transform.rotozoom(s, 10, 0), transform.rotate(pygame.Surface((0, 0)), 10)
transform.scale(s, (-1, 5))
transform.scale(s, 2)
transform.scale(s, 20, 20)
transform.scale(s, (9, 9), s)
transform.scale("a.png", (9, 9))
transform.rotate(s, "90")
transform.flip(s, True)
""".strip().splitlines():
    attempt(source)
