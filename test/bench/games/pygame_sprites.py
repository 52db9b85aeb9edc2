import pygame
import timing

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
picture = timing.ball().convert_alpha()


class Ball(pygame.sprite.Sprite):
    def __init__(self, place):
        super().__init__()
        self.image = picture
        self.rect = picture.get_rect(center=place)

    def update(self):
        self.rect.x = (self.rect.x + 2) % 800
        self.rect.y = (self.rect.y + 1) % 600


balls = pygame.sprite.Group(map(Ball, timing.places(1000)))
while True:
    timing.begin_frame()
    pygame.event.get()
    balls.update()
    screen.fill("navy")
    balls.draw(screen)
    pygame.display.flip()
    timing.end_frame()
    clock.tick(60)
