import turtle

t, other = turtle.Turtle("turtle"), turtle.Turtle()
turtle.delay(0)
other.pen(pensize=5, pencolor="purple")
other.circle(-100)
other.dot(60)
other.clear()
other.goto(-300, -200)

t.pen(pensize=4, speed=0)
for n in range(70):
    t.forward(20 + n * 3)
    t.left(91)
t.color("red")
t.begin_fill()
t.circle(80)
t.end_fill()
t.dot(90, "blue")
t.write("gone", font=("Arial", 40))
t.stamp()
for _ in range(87):
    t.undo()
print(tuple(t.pos()), t.heading(), t.undobufferentries(), t.color())
t.penup()
stamps = []
for n in range(8):
    t.goto(n * 40, 300)
    stamps.append(t.stamp())
t.clearstamp(stamps[3])
t.clearstamps(1)
t.clearstamps(-2)
