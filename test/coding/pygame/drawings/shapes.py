# The shapes of pygame.draw, some of them over the window's edge.
import math

import pygame
from pygame import draw, gfxdraw

pygame.init()
screen = pygame.display.set_mode((360, 280))
screen.fill("midnightblue")
for column, width in enumerate([0, 1, 2, 5, 9]):
    x = column * 75 - 10
    draw.rect(screen, "tomato", (x, -5, 60, 35), width)
    draw.rect(screen, "gold", (x, 35, 60, 35), width, border_radius=12)
    draw.circle(screen, "white", (x + 20, 95), 20.7, width)
    draw.circle(screen, "orchid", (x + 50, 95), 18, width, True, False, False, True)
    draw.ellipse(screen, "green", (x, 120, 61, 30), width)
    draw.arc(screen, "cyan", (x, 155, 60, 40), 0.3, math.pi, width)
    star = [(x + 30 + 25 * math.sin(n * 2.513), 205 - 25 * math.cos(n * 2.513)) for n in range(5)]
    draw.polygon(screen, "orange", star, width)
    draw.line(screen, "pink", (x, 235), (x + 40, 300), width)
    draw.aaline(screen, "white", (x + 20.5, 235), (x + 60, 250.25))
    gfxdraw.filled_circle(screen, x + 45, 262, 10 + width, (255, 255, 0, 120))

pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
