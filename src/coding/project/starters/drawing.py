import turtle

turtle.bgcolor("midnight blue")
colours = ["red", "orange", "gold", "lime", "cyan", "violet"]

pen = turtle.Turtle()
pen.shape("turtle")
pen.pensize(3)
pen.speed(10)

# A flower with 12 petals. Try changing the numbers!
for petal in range(12):
    pen.color("white", colours[petal % 6])
    pen.begin_fill()
    for side in range(2):
        pen.circle(240, 60)
        pen.left(120)
    pen.end_fill()
    pen.left(30)

pen.dot(70, "white")
pen.color("midnight blue")
turtle.done()
