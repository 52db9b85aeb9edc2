# tolerance: text
import pygame

pygame.init()
screen = pygame.display.set_mode((360, 200))
screen.blit(pygame.font.Font(None, 24).render("Score: 120", True, "white"), (10, 10))
title = pygame.font.Font(None, 60).render("Game over", True, "red")
screen.blit(title, title.get_rect(center=(180, 90)))
hint = pygame.font.Font("freesansbold.ttf", 20).render("Press space", False, "black", "yellow")
screen.blit(hint, hint.get_rect(midbottom=(180, 190)))

pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
