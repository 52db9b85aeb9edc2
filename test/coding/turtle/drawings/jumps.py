# Needs Python 3.14.
import turtle

t = turtle.Turtle()
t.color("black", "orchid")
with turtle.no_animation():
    for y, fill_gap in [(100, False), (-200, True)]:
        t.teleport(-300, y)
        with t.fill():
            t.circle(80, 270)
            t.teleport(100, fill_gap=fill_gap)
            t.circle(80, 270)
        print(tuple(t.pos()), t.heading())
