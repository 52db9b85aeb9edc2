# Random blits and fills, and what a surface says of itself.
from random import choice, randint, uniform

import pygame
from support.sampling import attempt, cases, colour, digest, level, noise

pygame.display.init()
pygame.display.set_mode((8, 8))


def place():
    return randint(-6, 12), uniform(-6, 12)


def box():
    return *place(), randint(-1, 12), randint(-1, 12)


def styled():
    surface = noise()
    if randint(0, 1):
        surface.set_alpha(choice([level(), level(), None]))
    if randint(0, 2) == 0:
        surface.set_colorkey(surface.get_at((0, 0)))
    return surface


def target():
    surface = noise(16, least=6)
    if randint(0, 3) == 0:
        surface.set_clip(1, 2, 9, 8)
    return surface


def style(surface):
    return surface.get_alpha(), surface.get_colorkey(), surface.get_masks()[3] > 0


FLAGS = [*range(1, 10), pygame.BLEND_RGBA_MAX]


@cases
def plain_blit():
    under, over = target(), noise()
    return style(under), style(over), under.blit(over, place()), digest(under)


@cases
def styled_blit():
    under, over = target(), styled()
    return style(under), style(over), under.blit(over, (1, 1)), digest(under)


@cases
def area_blit():
    under, over = target(), styled()
    return style(under), style(over), under.blit(over, place(), box()), digest(under)


@cases
def blended_blit():
    under, over, flag = target(), styled(), choice(FLAGS)
    return flag, style(under), style(over), under.blit(over, place(), None, flag), digest(under)


@cases
def premultiplied_blit():
    under, over = target(), noise(flags=pygame.SRCALPHA)
    under.blit(over, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
    return style(under), style(over), digest(under)


@cases
def blit_onto_itself():
    surface = noise(flags=0)
    return surface.blit(surface, place()), digest(surface)


@cases
def fill():
    surface, area = target(), choice([None, box(), box()])
    return area, surface.fill(colour(), area), digest(surface)


@cases
def blended_fill():
    surface, area, flag = noise(16, least=6), choice([None, box()]), choice(FLAGS)
    return flag, area, style(surface), surface.fill(colour(), area, flag), digest(surface)


@cases
def scroll():
    surface = target()
    surface.scroll(randint(-9, 9), randint(-9, 9))
    return digest(surface)


@cases
def conversions():
    surface, method = styled(), choice(["copy", "convert", "convert_alpha"])
    made = getattr(surface, method)()
    return method, style(surface), style(made), digest(made)


@cases
def subsurfaces():
    parent = noise(16, least=10)
    before = parent.get_at((4, 4))
    part = parent.subsurface(2, 1, 8, 8).subsurface((1, 2), (5, 6))
    part.blit(noise(), place())
    seen = parent.get_at((4, 4))
    part.set_at((1, 1), colour())
    return before, seen, parent.get_at((4, 4)), part.get_abs_offset(), digest(parent)


@cases
def bounding_rect():
    surface = pygame.Surface((20, 20), choice([0, pygame.SRCALPHA]))
    if randint(0, 2) == 0:
        surface.set_colorkey((0, 0, 0))
    for _ in range(randint(0, 3)):
        surface.set_at((randint(0, 19), randint(0, 19)), colour())
    return style(surface), surface.get_bounding_rect(choice([1, 128]))


@cases
def pixel_arrays():
    surface = noise(least=6)
    with pygame.PixelArray(surface) as pixels:
        pixels[1][2] = colour()
        pixels[-1, 3] = 0x123456
        pixels[1:5:2, ::-2] = colour()
        pixels[0:2] = pixels[3:5]
        pixels[2:4, 0] = [colour(), colour()]
        pixels.replace(surface.get_at((2, 2)), colour(), choice([0, 0.3]))
        part = pixels[1:4, 4:0:-1].transpose()
        seen = pixels.shape, part.shape, len(pixels[0]), pixels[1, 2], list(pixels[1])
        made = part.make_surface()
        part.close()
    return seen, digest(made), digest(surface)


class Tile(pygame.Surface):
    def __init__(self, name):
        super().__init__((4, 3))
        self.name = name


Surface = pygame.Surface
s, a = Surface((10, 10)), Surface((10, 10), pygame.SRCALPHA)
for source in """
s, Surface((2.7, 3.2)), Surface(size=[2, 2], flags=0, depth=24), Surface((0, 0))
Tile("grass").name, Tile("grass").get_rect(center=(9, 9)), type(Tile("").copy()).__name__
s.get_flags(), a.get_flags(), s.get_alpha(), a.get_alpha(), s.get_pitch(), s.get_bytesize()
s.get_masks(), a.get_masks(), s.get_shifts(), a.get_shifts(), s.get_losses(), a.get_losses()
s.map_rgb((1, 2, 3, 4)), a.map_rgb((1, 2, 3)), s.unmap_rgb(0x4010203), a.unmap_rgb(0x4010203)
s.fill(0x010203), s.get_at([1, 2]), s.get_at_mapped((1, 2)), s.set_at((-1, 99), "red")
s.blit(a, (20, 3)), s.blit(a, (1, 2, 3, 4)), s.blit(a, pygame.Vector2(1.9, -1.9))
s.blit(source=a, dest=((1, 2), (3, 4)), area=[0, 0, 2, 2])
s.blits([(a, (1, 1)), (a, (2, 2), (0, 0, 3, 3))]), s.blits(((a, (0, 0)) for _ in "ab"), False)
s.set_clip((-2, 3, 50, 4)), s.get_clip(), s.copy().get_clip(), s.set_clip(None), s.get_clip()
s.set_alpha(300), s.get_alpha(), s.set_alpha(-3), s.get_alpha(), s.set_alpha(3.7), s.get_alpha()
s.subsurface(1, 2, 3, 4).get_parent() is s, s.get_parent(), s.get_abs_parent() is s
s.lock(), s.get_locked(), s.mustlock(), len(s.get_locks())
s.blit(a, (0, 0))
s.unlock(), s.get_locked(), s.get_buffer().length
a.get_buffer().write(bytes([1, 2, 3, 4]), 4), a.get_at((1, 0))
Surface((-1, 2))
Surface(3, 4)
Surface((2, 2), pygame.SRCALPHA, 24)
s.fill("reddish")
s.fill(None)
s.fill(255, 0, 0)
s.blit(a, 3, 4)
s.blit(a, ("3", 4))
s.blit("a.png", (3, 4))
s.blit(a, (1, 2), 4)
s.blit(a, (1, 2), None, 99)
s.blits([a])
s.get_at((10, 0))
s.get_at(1, 2)
s.subsurface(5, 5, 6, 6)
s.get_rect(centre=(1, 1))
s.get_rect((1, 2))
s.set_alpha("half")
pygame.PixelArray(s)[10]
""".strip().splitlines():
    attempt(source)
