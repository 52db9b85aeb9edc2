import turtle

t = turtle.Turtle("turtle")
t.speed(0)
for radius, extent, steps in [
    (80, None, None),
    (-60, None, None),
    (120, 200, None),
    (40, -270, None),
    (-90, -100, 3),
    (70, 360, 6),
    (5, None, None),
    (150, 450, None),
]:
    t.pensize(t.pensize() + 1)
    t.circle(radius, extent, steps)
    print(tuple(t.pos()), t.heading())
t.radians()
t.pencolor("tomato")
t.circle(-100, 2)
t.degrees(400)
t.circle(50, 300)
print(tuple(t.pos()), t.heading())
