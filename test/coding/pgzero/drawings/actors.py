import os
import tempfile

import pgzero.loaders
import pygame

home = tempfile.mkdtemp()
os.mkdir(f"{home}/images")
for name, size in [("box", (40, 20)), ("odd", (33, 47))]:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.ellipse(picture, (250, 200, 0), picture.get_rect())
    picture.fill((0, 90, 255, 128), (0, 0, 12, 9))
    pygame.image.save(picture, f"{home}/images/{name}.png")
pgzero.loaders.set_root(home)

WIDTH, HEIGHT = 240, 160
actors = [Actor("box", (30.7, 20.2)), Actor("odd", (90, 40)), Actor("odd", (-3.5, 100))]
for n, angle in enumerate((90, 30, -140)):
    actors.append(Actor("odd", (70 + 60 * n, 110)))
    actors[-1].angle = angle


def draw():
    screen.fill((40, 80, 40))
    for actor in actors:
        actor.draw()
    screen.blit("box", (180.9, 10))
    screen.surface.blit(images.odd, (130, 10), (0, 0, 33, 23))
