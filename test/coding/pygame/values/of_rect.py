import copy
import pickle
import random
from types import SimpleNamespace

from pygame import Rect


def show(call, *arguments):
    try:
        print(arguments, repr(call(*arguments)))
    except Exception as error:
        print(arguments, type(error).__name__, error)


for given in [
    (1.9, -1.9, 3, True),
    ((1, 2), [3, 4]),
    ([1, 2, 3, 4],),
    (((1, 2), (3, 4)),),
    (1e18, float("nan"), 0, 0),
    (),
    (1, 2, 3),
    ("1", 2, 3, 4),
    ([(1, 2, 3, 4)],),
]:
    show(Rect, *given)
print(
    Rect(SimpleNamespace(rect=Rect(1, 2, 3, 4))), Rect(SimpleNamespace(rect=lambda: (4, 3, 2, 1)))
)

SINGLE = "x y w h left top right bottom centerx centery width height".split()
PAIRED = "topleft midtop topright midleft center midright bottomleft midbottom bottomright size"
for name in SINGLE + PAIRED.split():
    rect = Rect(3, -4, 7, -5)
    print(name, getattr(rect, name))
    setattr(rect, name, -2.7 if name in SINGLE else [8.9, -2.7])
    print(rect)
    show(setattr, rect, name, "a")

random.seed(1)
for _ in range(150):
    one, other = (Rect([random.randint(-3, 12) for _ in range(4)]) for _ in range(2))
    print(one, other, one.clamp(other), one.clip(other), one.union(other), one < other)
    print(one.colliderect(other), one.contains(other), one.collidelistall([other, tuple(one)]))
    print(one.move(other.size), one.inflate(*other.size), one.collidepoint(other.topleft))
    one.normalize()
    print(one, bool(one), one.clipline(other), one.inflate(1, 1).fit(Rect(1, 2, 30, 17)))

rect = Rect(1, 2, 3, 4)
for name, given in [
    ("move_ip", (1.5, -1.5)),
    ("inflate_ip", (5, 3)),
    ("union_ip", (0, 0, 1, 1)),
    ("unionall_ip", [(20, 0, 1, 1), (0, 20, 1, 1)]),
    ("clamp_ip", (50, 50, 99, 99)),
    ("update", ((1, 2), (3, 4))),
]:
    print(name, getattr(rect, name)(given), rect)
    show(getattr(rect, name), 1)

print(rect.collidelist([(9, 9, 1, 1), rect]), rect.collidelist([]))
print(rect.collidedict({(1, 2, 1, 1): "a"}), rect.collidedictall({"a": rect, "b": (0, 0, 1, 1)}, 1))
print(list(rect), rect[-1], rect[1:3], len(rect), 3 in rect, (1, 2, 1, 1) in rect)
print(rect == (1, 2, 3, 4), rect != [1, 2, 3, 4], rect == "rect", rect is copy.copy(rect))
rect[0], rect[2:] = 9.5, (7, 6)
print(rect, copy.deepcopy(rect), pickle.loads(pickle.dumps(rect)))
show(rect.__getitem__, 4)


class Brick(Rect):
    def __init__(self, colour):
        self.colour = colour


brick = Brick("red")
brick.size = 4, 5
print(brick, brick.colour, type(brick.move(1, 1)).__name__, rect.colliderect(brick))
