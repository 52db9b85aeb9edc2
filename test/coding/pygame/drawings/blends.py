# Alpha, colour keys and the BLEND_ flags, over stripes.
import pygame

pygame.init()
screen = pygame.display.set_mode((360, 200))
for x in range(360):
    screen.fill((x * 255 // 360, 200 * (x // 10 % 2), 120), (x, 0, 1, 200))

glow = pygame.Surface((40, 40), pygame.SRCALPHA)
for radius in range(20, 0, -1):
    pygame.draw.circle(glow, (255, 12 * radius, 30, 255 - 12 * radius), (20, 20), radius)
keyed = glow.convert()
keyed.set_colorkey("black")

for row, picture in enumerate([glow, glow.convert(), keyed]):
    for column, alpha in enumerate([255, 200, 128, 40]):
        picture.set_alpha(alpha)
        screen.blit(picture, (column * 45 - 10, row * 45))
glow.set_alpha(255)
for column, flag in enumerate([*range(1, 10), pygame.BLEND_RGBA_MAX]):
    screen.blit(glow, (column * 36, 135), special_flags=flag)
    screen.fill((90, 140, 30), (column * 36, 180, 30, 30), flag)
screen.blit(pygame.transform.scale(glow, (70, 50)), (190, 5))
screen.blit(pygame.transform.smoothscale(glow, (70, 25)), (270, 5))
screen.blit(pygame.transform.flip(screen.subsurface(0, 0, 90, 60), True, True), (200, 65))

pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
