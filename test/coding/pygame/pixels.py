# What cannot be compared with pygame 2.1.2. Each check prints its name when it holds.
import math
import random

import pygame
from pygame import Surface, draw, gfxdraw, transform

WILD = [0, 1, -1, 2, 7, 25, -30, 49_000, 70_000, 2**31 - 1, -(2**31), 10**18, -(10**18)]
WILD_FLOATS = [*WILD, 0.5, 1e15, 1e300, math.inf, -math.inf, math.nan]


def check(function):
    function()
    print(function.__name__)


def refusal(action):
    try:
        action()
    except Exception as error:
        return error
    raise AssertionError("it was allowed")


@check
def wild_numbers_stay_inside_a_subsurface():
    random.seed(1)
    page = Surface((40, 40))
    part = page.subsurface(10, 10, 20, 20)
    stamp = Surface((30, 30))
    stamp.fill("red")

    def ints(count):
        return random.choices(WILD, k=count)

    def floats(count):
        return random.choices(WILD_FLOATS, k=count)

    for _ in range(60):
        points = [floats(2) for _ in range(3)]
        draw.rect(part, "red", floats(4), *ints(random.choice([1, 2, 6])))
        draw.circle(part, "red", floats(2), *floats(1), *ints(random.choice([1, 5])))
        draw.ellipse(part, "red", floats(4), *ints(1))
        draw.arc(part, "red", floats(4), *floats(2), *ints(1))
        draw.line(part, "red", *points[:2], *ints(1))
        draw.polygon(part, "red", points, *ints(1))
        draw.aalines(part, "red", True, points)
        gfxdraw.filled_ellipse(part, *ints(4), "red")
        gfxdraw.aapolygon(part, points, "red")
        gfxdraw.filled_polygon(part, points, "red")
        part.blit(stamp, floats(2), floats(4))
        part.fill("red", floats(4))
        part.scroll(*ints(2))
    page.set_colorkey("black")
    assert page.get_bounding_rect() == (10, 10, 20, 20)


@check
def pixels_count_against_the_limit_until_they_are_dropped():
    for _ in range(20):
        Surface((2048, 2048), pygame.SRCALPHA)
    error = refusal(lambda: [Surface((2048, 2048), pygame.SRCALPHA) for _ in range(20)])
    assert type(error) is MemoryError and "MB" in str(error)
    assert type(refusal(lambda: transform.scale(Surface((1, 1)), (60_000, 60_000)))) is MemoryError


@check
def reading_follows_every_way_of_drawing():
    page = Surface((50, 70))
    part = page.subsurface(0, 0, 50, 70)
    blue = Surface((50, 70))
    blue.fill("blue")
    for paint, colour in [
        (lambda: part.fill("red"), "red"),
        (lambda: part.blit(blue, (0, 0)), "blue"),
        (lambda: draw.circle(part, "green", (0, 0), 99), "green"),
        (lambda: transform.scale(blue, (50, 70), part), "blue"),
        (lambda: [part.set_at((9, y), "white") for y in range(70)], "white"),
    ]:
        paint()
        assert all(page.get_at((9, y)) == pygame.Color(colour) for y in range(70))


@check
def later_names_give_what_later_versions_do():
    picture = Surface((10, 4), pygame.SRCALPHA)
    picture.fill((200, 100, 50, 128))
    assert transform.scale_by(picture, (1.5, 2)).size == (15, 8)
    assert transform.smoothscale_by(picture, 0.5).size == (5, 2)
    assert transform.grayscale(picture).get_at((0.5, 0.5)) == (124, 124, 124, 128)
    assert transform.invert(picture).get_at((0, 0)) == (55, 155, 205, 128)
    assert picture.premul_alpha().get_at((0, 0)) == (100, 50, 25, 128)
    page = Surface((20, 4))
    page.fblits([(picture, (0, 0)), (picture, (5, 0))], pygame.BLEND_ADD)
    assert page.get_at((7, 0)) == (255, 200, 100, 255)


@check
def smooth_outlines_lie_on_their_circle():
    page = Surface((41, 41))
    gfxdraw.aacircle(page, 20, 20, 15, "white")
    lit = {(x, y): red for x in range(41) for y in range(41) if (red := page.get_at((x, y)).r)}
    assert all(abs(math.dist(place, (20, 20)) - 15) < 1 for place in lit)
    assert lit[5, 20] == lit[20, 35] == 255 and len(set(lit.values())) > 10


@check
def what_is_missing_says_so():
    for name, action in {
        "laplacian": lambda: transform.laplacian(Surface((1, 1))),
        "textured_polygon": gfxdraw.textured_polygon,
        "set_palette": lambda: Surface((1, 1), depth=8).set_palette([]),
    }.items():
        assert f"{name} is not supported" in str(refusal(action))
