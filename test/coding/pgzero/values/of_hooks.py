import pgzero.screen
import pygame
from pgzero.game import PGZeroGame
from pgzero.loaders import ImageLoader

WIDTH, HEIGHT = 90, 70
screen = pgzero.screen.Screen(pygame.Surface((5, 5)))
print(isinstance(images, ImageLoader), callable(PGZeroGame))


def on_mouse_down(button):
    print(button.name)


def on_key_down(key):
    print(key.name, screen.surface is pygame.display.get_surface())
    screen.draw.text("Hello", (0, 0), None, 30)
    exit()


for button in (7, 3):
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=button, pos=(1, 1)))
for letter in "é ":
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=ord(letter), mod=0, unicode=letter))
