import turtle

screen = turtle.Screen()
screen.setup(640, 440)
screen.colormode(255)
screen.bgcolor(200, 220, 240)
pen = turtle.Turtle(visible=False)
pen.speed("fastest")
pen.penup()


def rectangle(x, y, width, height, colour):
    pen.goto(x, y)
    pen.color(colour)
    pen.begin_fill()
    for side in (width, height) * 2:
        pen.forward(side)
        pen.right(90)
    pen.end_fill()


for stripe in range(9):
    rectangle(-270, 180 - stripe * 40, 540, 40, "white" if stripe % 2 else (13, 94, 175))
rectangle(-270, 180, 200, 200, "#0d5eaf")
rectangle(-190, 180, 40, 200, "#fff")
rectangle(-270, 100, 200, 40, "snow")
print(tuple(pen.pos()), pen.color(), screen.bgcolor())
screen.exitonclick()
