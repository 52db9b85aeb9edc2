"""Which of two things lies on top."""

import turtle

turtle.delay(0)
early, idle, late = turtle.Turtle(), turtle.Turtle("square"), turtle.Turtle("circle")
idle.color("orange")
idle.shapesize(6)
early.pen(pensize=20, pencolor="blue")
early.goto(-200, 200)

late.color("red", "pink")
late.pensize(12)
late.begin_fill()
for corner in [(0, 300), (-300, 300), (-300, 100)]:
    late.goto(corner)
late.end_fill()

# This goes on with a line that is older than the fill, so it passes beneath.
early.goto(200, 250)
early.pencolor("green")
early.goto(-250, 150)

late.penup()
late.goto(-300, -200)
late.pendown()
late.shapesize(3)
for _ in range(60):
    late.forward(10)
    if round(late.xcor()) % 100 == 0:
        late.stamp()
print([tuple(each.pos()) for each in turtle.turtles()])
