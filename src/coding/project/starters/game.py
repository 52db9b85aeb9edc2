import random

import recess

TITLE = "Star Catcher"
WIDTH = 800
HEIGHT = 600

# An Actor is a sprite. Try another picture, or draw your own!
alien = Actor("alien")
alien.x = 400
alien.y = 520
alien.score = 0

star = Actor("star")
star.x = 400


def draw():
    screen.blit("background", (0, 0))
    alien.draw()
    star.draw()


def new_star():
    star.x = random.randint(50, 750)
    star.y = 0


# This runs 60 times a second.
def update():
    if keyboard.left and alien.left > 0:
        alien.x -= 7
    if keyboard.right and alien.right < WIDTH:
        alien.x += 7

    # y grows downwards. The star falls faster as you score.
    star.y += 3 + alien.score / 2
    if star.top > HEIGHT:
        new_star()

    if star.colliderect(alien):
        sounds.coin.play()
        alien.score += 1
        recess.score(alien.score)
        new_star()

    if alien.score == 10:
        recess.win()
