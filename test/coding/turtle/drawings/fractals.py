import turtle

turtle.tracer(0)
t = turtle.Turtle()


def koch(length, depth):
    if not depth:
        return t.forward(length)
    for angle in (60, -120, 60, 0):
        koch(length / 3, depth - 1)
        t.left(angle)


def tree(length):
    if length < 12:
        return t.dot(7, "forest green")
    t.pensize(length // 10)
    t.forward(length)
    for angle in (25, -55):
        t.left(angle)
        tree(length * 0.7)
    t.left(30)
    t.penup()
    t.backward(length)
    t.pendown()


t.up()
t.goto(-370, 230)
t.down()
for _ in range(3):
    koch(330, 3)
    t.right(120)
print(tuple(t.pos()), t.heading())
t.up()
t.goto(150, -330)
t.down()
t.setheading(90)
t.color("saddle brown")
tree(110)
print(tuple(t.pos()), t.heading())
turtle.update()
