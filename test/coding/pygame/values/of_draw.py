# Random shapes: their pixels and the rectangles that they give.
from random import choice, randint, uniform

import pygame
import pygame.gfxdraw
from support.sampling import attempt, cases, colour, digest

pygame.display.init()
pygame.display.set_mode((8, 8))


def point():
    return choice([(randint(-10, 70), randint(-10, 60)), (uniform(10, 50), uniform(10, 40))])


def points(least):
    if randint(0, 2):
        return [point() for _ in range(randint(least, 6))]
    return [(randint(0, 5) * 9, randint(0, 3) * 9) for _ in range(randint(least, 6))]


def box():
    return *point(), randint(-3, choice([8, 45])), randint(-3, choice([8, 45]))


def width():
    return choice([1, 2, 3, randint(-1, 20)])


def drawn(shape, *arguments):
    surface = pygame.Surface((60, 50), choice([0, pygame.SRCALPHA]))
    surface.fill((10, 100, 200, 150))
    if randint(0, 3) == 0:
        surface.set_clip(8, 5, 40, 37)
    rect = shape(surface, (250, 130, 7, 99), *arguments)
    return arguments, rect, digest(surface)


@cases
def filled_rect():
    return drawn(pygame.draw.rect, box())


@cases
def rect_border():
    return drawn(pygame.draw.rect, box(), width())


@cases
def rounded_rect():
    return drawn(pygame.draw.rect, box(), 0, randint(0, 25))


@cases
def rounded_border():
    return drawn(
        pygame.draw.rect,
        (*point(), randint(12, 45), randint(12, 45)),
        randint(1, 6),
        randint(0, 25),
    )


@cases
def mixed_corners():
    area, radii = (*point(), randint(12, 45), randint(12, 45)), [randint(-1, 15) for _ in range(4)]
    return drawn(pygame.draw.rect, area, choice([0, randint(1, 6)]), randint(0, 15), *radii)


@cases
def disc():
    return drawn(pygame.draw.circle, point(), uniform(-1, choice([5, 30])))


@cases
def ring():
    return drawn(pygame.draw.circle, point(), randint(0, 30), width())


@cases
def quarters():
    return drawn(
        pygame.draw.circle,
        point(),
        randint(0, 20),
        choice([0, width()]),
        *[randint(0, 1) for _ in range(4)],
    )


@cases
def filled_ellipse():
    return drawn(pygame.draw.ellipse, box())


@cases
def ellipse_border():
    return drawn(pygame.draw.ellipse, box(), width())


@cases
def arc():
    return drawn(pygame.draw.arc, box(), uniform(-7, 7), uniform(-7, 7), width())


@cases
def thin_line():
    return drawn(pygame.draw.line, *points(2)[:2])


@cases
def thick_line():
    return drawn(pygame.draw.line, *points(2)[:2], width())


@cases
def lines():
    return drawn(pygame.draw.lines, randint(0, 1), points(2), width())


@cases
def polygon():
    return drawn(pygame.draw.polygon, points(3))


@cases
def polygon_border():
    return drawn(pygame.draw.polygon, points(3), width())


@cases
def aaline():
    return drawn(pygame.draw.aaline, *points(2)[:2])


@cases
def aalines():
    return drawn(pygame.draw.aalines, randint(0, 1), points(2))


def glazed(name, *arguments):
    surface = pygame.Surface((60, 50))
    surface.fill((10, 100, 200, 150))
    getattr(pygame.gfxdraw, name)(surface, *arguments)
    return name, arguments, digest(surface)


def spot():
    return randint(0, 59), randint(0, 49)


@cases
def gfx_boxes():
    return glazed(choice(["box", "rectangle"]), (*spot(), *spot()), colour())


@cases
def gfx_line():
    return glazed("line", *spot(), *spot(), (255, 130, 7))


@cases
def gfx_circle():
    return glazed("circle", *spot(), randint(0, 30), (255, 130, 7))


@cases
def gfx_disc():
    return glazed("filled_circle", *spot(), randint(0, 30), colour())


@cases
def gfx_polygon():
    return glazed("filled_polygon", [spot() for _ in range(randint(3, 6))], colour())


s = pygame.Surface((40, 40))
draw = pygame.draw
for source in """
draw.rect(surface=s, color="red", rect=((1, 2), (30, 20)), width=2, border_top_left_radius=6)
draw.circle(s, color=0xFF8000, center=pygame.Vector2(9.5, 9.5), radius=4.9), s.get_at((9, 9))
draw.line(s, pygame.Color("blue"), start_pos=[0, 0], end_pos=[5000, 3000], width=3)
draw.polygon(s, "#102030", points=((0, 0), (10, 0), (5, 5)))
draw.circle(s, "red", (20, 3000), 2990), digest(s)
draw.rect(None, "red", (0, 0, 1, 1))
draw.rect(s, "reddish", (0, 0, 1, 1))
draw.rect(s, (256, 0, 0), (0, 0, 1, 1))
draw.rect(s, "red", (0, 0, 1))
draw.rect(s, "red", 0, 0, 1, 1)
draw.rect(s, "red", (0, 0, 9, 9), 1.5)
draw.circle(s, "red", 5, 5, 5)
draw.circle(s, "red", ("5", 5), 5)
draw.circle(s, "red", (5, 5), "5")
draw.ellipse(s, "red", (5, 5))
draw.arc(s, "red", (0, 0, 9, 9), "0", 1)
draw.line(s, "red", 0, (1, 1))
draw.lines(s, "red", True, [(0, 0)])
draw.lines(s, "red", True, [0, 0, 1, 1])
draw.polygon(s, "red", [(0, 0), (1, 1)])
draw.polygon(s, "red", 3)
""".strip().splitlines():
    attempt(source)
