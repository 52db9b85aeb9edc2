import turtle

turtle.mode("logo")
turtle.tracer(False)
turtle.begin_poly()
turtle.forward(150)
turtle.right(120)
turtle.forward(20)
turtle.end_poly()
turtle.register_shape("hand", turtle.get_poly())
turtle.reset()
turtle.pensize(7)
for minute in range(60):
    turtle.penup()
    turtle.home()
    turtle.setheading(minute * 6)
    turtle.forward(250)
    turtle.pendown()
    if minute % 5:
        turtle.dot(5)
    else:
        turtle.forward(25)
    print(tuple(turtle.pos()), turtle.heading(), turtle.towards(0, 0))
hand = turtle.Turtle("hand")
hand.color("navy", "gold")
for heading in (50, 305):
    hand = hand.clone()
    hand.setheading(heading)
turtle.tracer(True)
