"""A game that plays itself by a timer, and draws each frame anew."""

from turtle import *

snake = [(x, 0) for x in range(-100, 0, 20)]
moves = [(20, 0)] * 6 + [(0, 20)] * 4 + [(-20, 0)] * 3


def square(x, y, name):
    up()
    goto(x, y)
    down()
    color(name)
    begin_fill()
    for _ in range(4):
        forward(17)
        left(90)
    end_fill()


def move():
    dx, dy = moves.pop(0)
    snake.append((snake[-1][0] + dx, snake[-1][1] + dy))
    if len(moves) % 3:
        snake.pop(0)
    clear()
    for x, y in snake:
        square(x, y, "black")
    square(-100, -100, "green")
    update()
    print(tuple(pos()))


setup(420, 420, 370, 0)
hideturtle()
tracer(False)
for turn in range(len(moves)):
    ontimer(move, turn * 10)
while moves:
    update()
done()
