import turtle

screen = turtle.Screen()
screen.delay(0)
boat = turtle.Shape("compound")
boat.addcomponent(((0, -20), (15, 0), (0, 30), (-15, 0)), "orange", "black")
boat.addcomponent(((0, -5), (25, -15), (0, 15)), "blue")
screen.register_shape("boat", boat)
screen.register_shape("hook", ((0, 0), (0, 20), (12, 20), (12, 14), (5, 14), (5, 0)))

for column, name in enumerate(screen.getshapes()):
    t = turtle.Turtle(name)
    t.speed(0)
    t.penup()
    t.color("dark red", "light green")
    t.goto(column * 85 - 340, 300)
    for change, arguments in [
        (t.left, [30]),
        (t.shapesize, [2, 3, 4]),
        (t.tilt, [70]),
        (t.shearfactor, [0.6]),
        (t.shapetransform, [2, 1, 1, -2]),
        (t.pen, [{"resizemode": "auto", "pensize": 9}]),
    ]:
        t.stamp()
        change(*arguments)
        t.sety(t.ycor() - 100)
        print(t.get_shapepoly(), t.tiltangle())
