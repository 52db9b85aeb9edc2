import turtle

turtle.bgcolor("black")
turtle.speed(0)
colours = ["red", "purple", "blue", "green", "orange", "yellow"]
for n in range(120):
    turtle.pencolor(colours[n % 6])
    turtle.width(n // 40 + 1)
    turtle.forward(n * 2.5)
    turtle.left(59)
    print(turtle.xcor(), turtle.ycor(), turtle.heading())
turtle.done()
