# Turned pictures, which need no tolerance when the angles are given.
import pygame

pygame.init()
screen = pygame.display.set_mode((360, 160))
screen.fill("skyblue")
arrow = pygame.Surface((41, 24), pygame.SRCALPHA)
pygame.draw.polygon(arrow, "darkred", [(0, 0), (40, 12), (0, 23), (10, 12)])
for column, angle in enumerate([0, 17, 45, 90, 133.3, -60]):
    turned = pygame.transform.rotate(arrow, angle)
    zoomed = pygame.transform.rotozoom(arrow, angle, 1.3)
    print(screen.blit(turned, turned.get_rect(center=(30 + 60 * column, 40))))
    print(screen.blit(zoomed, zoomed.get_rect(center=(30 + 60 * column, 110))))

pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
