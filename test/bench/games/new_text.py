import gc
import itertools

import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
for frame in itertools.count():
    if pygame.event.get(pygame.KEYDOWN):
        pygame.event.clear()
        gc.collect()
        print(frame, len(gc.get_objects()))
    screen.fill("navy")
    screen.blit(pygame.font.Font(None, 120).render(f"Frame {frame}", True, "white"), (40, 40))
    pygame.display.flip()
    clock.tick(60)
