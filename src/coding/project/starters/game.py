import random

import recess

TITLE = "Star Catcher"
WIDTH = 800
HEIGHT = 600

alien = Actor("alien", (400, 520))
star = Actor("star", (400, 0))
score = 0


def draw():
    screen.blit("background", (0, 0))
    alien.draw()
    star.draw()


def update():
    global score
    if keyboard.left and alien.left > 0:
        alien.x -= 7
    if keyboard.right and alien.right < WIDTH:
        alien.x += 7

    star.y += 3 + score / 2
    if star.colliderect(alien):
        score += 1
        recess.score(score)
        sounds.coin.play()
    if star.colliderect(alien) or star.top > HEIGHT:
        star.pos = (random.randint(50, 750), 0)
    if score == 10:
        recess.win()
