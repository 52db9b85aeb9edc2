import copy
import random
import zlib

from pygame import Color
from pygame.colordict import THECOLORS


def show(call, *arguments):
    try:
        print(arguments, call(*arguments))
    except Exception as error:
        print(arguments, type(error).__name__, error)


print(len(THECOLORS), zlib.crc32(repr(sorted(THECOLORS.items())).encode()))
print(all(Color(name) == parts for name, parts in THECOLORS.items()))
for given in ["Light Blue", "grey50", "#ff8000", "0xFF000080", "#fff", "rde", 0x01020304, -1, None]:
    show(Color, given)
for given in [(1, 2, 3), (1, 2, 3, 4), (1.5, 2, 3), (256, 0, 0), (-1, 0, 0), (1, 2), ("a", 2, 3)]:
    show(Color, given)
    show(Color, *given)

colour = Color(10, 20, 30, 40)
print(list(colour), colour[1], colour[:3], len(colour), int(colour), ~colour, copy.copy(colour))
print(colour == (10, 20, 30, 40), colour == [10, 20, 30, 40], Color("red") == (255, 0, 0))
print(Color("red") == "red", colour != (1, 2), colour in [(0, 0, 0), Color(colour)])
colour.r, colour[1] = 1, 2
for value in (256, 1.5, 7):
    show(setattr, colour, "b", value)
colour.set_length(3)
print(colour.r, colour.g, colour.b, colour.a, tuple(colour))

random.seed(1)
for _ in range(60):
    one, other = (Color([random.randint(0, 255) for _ in range(4)]) for _ in range(2))
    print(one + other, one - other, one * other, one // other, one % other, one.normalize())
    print(one.lerp(other, 0.3), one.correct_gamma(0.5), one.premul_alpha())
    for model in ("hsva", "hsla", "cmy", "i1i2i3"):
        setattr(other, model, getattr(one, model))
        print(getattr(one, model), other)
show(setattr, colour, "hsva", (361, 0, 0, 0))
