import copy
import random

from pygame.math import Vector2, Vector3


def exactly(value):
    """To ten places, since sines differ in their last bit from one C library to another."""
    if isinstance(value, float):
        return round(value, 10) + 0.0
    return [exactly(part) for part in value] if hasattr(value, "__len__") else value


def show(label, call, *arguments):
    try:
        print(label, exactly(call(*arguments)))
    except Exception as error:
        print(label, type(error).__name__)


for given in [(), (2,), (1, 2), ((1, 2),), ([1, 2, 3],), (1, 2, 3), ("a",), (1, "a"), (None,)]:
    show(given, Vector2, *given)
    show(given, Vector3, *given)

random.seed(1)
for kind, size in [(Vector2, 2), (Vector3, 3)] * 20:
    one, other = (kind([random.randint(-4, 4) / 2 for _ in range(size)]) for _ in range(2))
    angle = random.randint(-30, 30) * 15
    print(one, repr(other), one + other, tuple(one) - other, one * other, 3 * one, -one, bool(one))
    print(one / 3, one // 0.7, one == other, one.elementwise() * other, one.elementwise() > -1)
    for name in "length length_squared normalize is_normalized".split():
        show(name, getattr(one, name))
    for name in "dot cross distance_to distance_squared_to angle_to reflect project".split():
        show(name, getattr(one, name), tuple(other))
    show("lerp", one.lerp, other, 0.3)
    show("slerp", one.slerp, other, random.choice([0.3, -0.6]))
    if kind is Vector2:
        show("rotate", one.rotate, angle)
        show("polar", one.as_polar)
        other.from_polar((2, angle))
    else:
        show("rotate", one.rotate, angle, other)
        print(exactly([one.rotate_x(angle), one.rotate_y(angle), one.rotate_z(angle)]))
        show("spherical", one.as_spherical)
        other.from_spherical((2, angle, 40))
    show("scale", one.scale_to_length, 5)
    print(exactly([one, other]))

place = same = Vector2(x=1, y=2)
place += (1, 1)
place -= Vector2(0.5)
place *= 4
place /= 2
place.rotate_ip(90)
print(same, same is place, copy.copy(place), place[:], place[-1], place.yx, repr(place.xxy))
place.x, place[1] = 3, 4
print(place.x, place.y, place == (3, 4.0000001), place != "ab")
place.yx = 1, 2
place.normalize_ip()
print(place)
show("add", lambda: place + 1)
show("divide", lambda: place / 0)
show("index", lambda: place[2])
show("text", setattr, place, "x", "1")
