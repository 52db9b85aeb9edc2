"""A turtle that is a picture does not turn, and stays under later drawing."""

import turtle

screen = turtle.Screen()
screen.bgcolor("wheat")
screen.bgpic("flag.gif")
screen.addshape("flag.gif")
flag = turtle.Turtle("flag.gif")
flag.speed(0)
flag.pensize(8)
for _ in range(3):
    flag.forward(150)
    flag.stamp()
    flag.left(100)
flag.goto(-200, -150)
print(tuple(flag.pos()), flag.heading())
