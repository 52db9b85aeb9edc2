# Random cases, and short ways of printing what they give.
import sys
from binascii import crc32
from random import choice, randint, seed

import pygame


def level():
    return choice([0, 255, 128, randint(0, 255), randint(0, 255)])


def colour():
    return level(), level(), level(), level()


def digest(surface):
    data = bytearray(surface.get_buffer().raw) if all(surface.get_size()) else bytearray()
    if not surface.get_masks()[3]:
        del data[3::4]
    return surface.get_size(), crc32(data)


def cases(case, count=50):
    """Prints one number for what many random cases give."""
    seed(case.__name__)
    results = [case() for _ in range(count)]
    print(case.__name__, crc32(repr(results).encode()))


def attempt(source):
    try:
        print(source, "gives", eval(source, sys._getframe(1).f_globals))
    except Exception as error:
        print(source, "raises", type(error).__name__)


def noise(most=12, flags=None, least=1):
    """A surface in a few random colours."""
    size = randint(least, most), randint(least, most)
    surface = pygame.Surface(size, choice([0, pygame.SRCALPHA]) if flags is None else flags)
    palette = [colour() for _ in range(randint(2, 5))]
    surface.fill(palette[0])
    for _ in range(size[0] * size[1] // 2):
        surface.set_at((randint(0, size[0]), randint(0, size[1])), choice(palette))
    return surface
