# Text is compared loosely.
import turtle

t = turtle.Turtle(visible=False)
t.speed(0)
t.penup()
for y, colour, align, font in [
    (250, "red", "left", ("Arial", 24, "normal")),
    (150, "blue", "center", ("Courier", 30, "bold")),
    (50, "green", "right", ("Times", 28, "italic")),
    (-50, "black", "center", "Helvetica -30 underline"),
]:
    t.goto(0, y)
    t.color(colour)
    t.write("Score: 120", align=align, font=font)
t.goto(-200, -250)
t.color("purple")
t.write("Two lines\nof text", font=("Arial", 24))
print(tuple(t.pos()))
