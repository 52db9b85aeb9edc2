"""Shapes that cross themselves are filled by the even-odd rule."""

from turtle import *

speed(0)
for x, points, turn in [(-350, 5, 144), (-100, 9, 160), (150, 36, 170)]:
    penup()
    goto(x, 100)
    pendown()
    color("red", "gold")
    begin_fill()
    for _ in range(points):
        forward(220)
        left(turn)
    end_fill()
    print(tuple(pos()), heading())

# The pen may be up, the shape open, and a hole cut by a second round.
penup()
goto(-200, -300)
color("navy", "sky blue")
begin_fill()
circle(120)
sety(-240)
circle(60)
end_fill()
goto(100, -300)
pendown()
begin_fill()
goto(300, -300)
goto(200, -100)
end_fill()
