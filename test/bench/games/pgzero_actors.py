import os

import pygame
import timing

os.makedirs("images", exist_ok=True)
pygame.image.save(timing.ball(), "images/ball.png")
balls = [Actor("ball", place) for place in timing.places(500)]


def update():
    timing.begin_frame()
    for ball in balls:
        ball.x = (ball.x + 2) % 800
        ball.y = (ball.y + 1) % 600


def draw():
    screen.fill("navy")
    for ball in balls:
        ball.draw()
    # Reading a pixel makes all that is queued happen now, within the measure.
    screen.surface.get_at((0, 0))
    timing.end_frame()
