import math
import turtle

screen = turtle.Screen()
screen.setup(700, 500)
screen.update()
screen.setworldcoordinates(-10, -10, 10, 10)
screen.tracer(20)
t = turtle.Turtle("arrow")
t.goto(0, 1.5)
t.goto(0, -1.5)
t.home()
t.pen(pencolor="blue", pensize=3)
screen.setworldcoordinates(-1, -2, 13, 2)
for step in range(121):
    t.goto(step / 10, math.sin(step / 10))
    if step % 20 == 0:
        t.dot(12, "red")
t.left(20)
t.circle(0.5)
screen.update()
print(tuple(t.pos()), t.heading(), screen.xscale, screen.yscale)
