# Random masks.
from random import choice, randint, uniform

import pygame
from support.sampling import attempt, cases, colour, digest, level, noise

pygame.display.init()
pygame.display.set_mode((8, 8))


Mask = pygame.mask.Mask


def speckled(widest=12):
    width, height = randint(2, widest), randint(2, 8)
    mask = Mask((width, height))
    for _ in range(randint(0, width * height)):
        mask.set_at((randint(0, width - 1), randint(0, height - 1)))
    return mask


def bits(mask):
    width, height = mask.get_size()
    return ["".join(str(mask.get_at((x, y))) for x in range(width)) for y in range(height)]


@cases
def overlap():
    a, b, offset = speckled(200), speckled(200), (randint(-130, 130), randint(-4, 4))
    return offset, a.overlap(b, offset), a.overlap_area(b, offset)


@cases
def combining():
    a, b, offset = speckled(), speckled(), (randint(-9, 9), uniform(-5, 5))
    shared = a.overlap_mask(b, offset)
    a.draw(b, offset)
    b.erase(a, offset)
    b.invert()
    return bits(shared), bits(a), bits(b), bits(a.convolve(b))


@cases
def scale():
    mask = speckled()
    return bits(mask), bits(mask.scale((randint(0, 15), randint(0, 9))))


@cases
def measures():
    mask = speckled()
    return bits(mask), mask.count(), mask.centroid(), round(mask.angle(), 6)


@cases
def outline():
    mask, every = speckled(6), randint(1, 3)
    return bits(mask), every, mask.outline(every)


@cases
def bounding_rects():
    mask = speckled()
    return bits(mask), mask.get_bounding_rects()


@cases
def components():
    mask = speckled()
    parts = [bits(part) for part in mask.connected_components(randint(0, 4))]
    return parts, mask.connected_component().count(), bits(mask.connected_component((0, 0)))


@cases
def from_surface():
    surface = noise(40)
    if randint(0, 2) == 0:
        surface.set_colorkey(surface.get_at((0, 0)))
    return bits(pygame.mask.from_surface(surface, choice([127, level()])))


@cases
def from_threshold():
    surface, other = noise(5, least=5), choice([None, noise(5, least=5)])
    return bits(pygame.mask.from_threshold(surface, colour(), colour(), *filter(None, [other])))


@cases
def to_surface():
    surfaces = [choice([None, noise(flags=pygame.SRCALPHA)]) for _ in range(3)]
    colours = [choice([None, colour()]) for _ in range(2)]
    return digest(speckled().to_surface(*surfaces, *colours, (randint(-2, 2), randint(-2, 2))))


m = Mask((4, 3), fill=True)
for source in """
m, m.get_size(), m.get_rect(center=(9, 9)), m.copy().count(), digest(m.to_surface())
m.set_at((1, 1), 0), m.count(), m.clear(), m.count(), m.outline(), m.fill(), m.count()
m.overlap(m, pygame.Vector2(1.5, 1)), m.overlap(m, (4, 0)), m.overlap(m, (10**9, -(10**9)))
Mask((-1, 1))
m.get_at((4, 0))
m.overlap(None, (0, 0))
m.overlap(m, 0, 0)
pygame.mask.from_surface(m)
""".strip().splitlines():
    attempt(source)
