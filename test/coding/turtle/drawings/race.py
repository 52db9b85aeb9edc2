import random
import turtle

random.seed(4)
screen = turtle.Screen()
screen.setup(width=500, height=400)
screen.delay(1)
racers = []
for lane, colour in enumerate(["red", "orange", "gold", "green", "blue", "purple"]):
    racer = turtle.Turtle(shape="turtle")
    racer.color(colour)
    racer.penup()
    racer.goto(x=-230, y=lane * 50 - 125)
    racer.pendown()
    racers.append(racer)
while all(racer.xcor() < 200 for racer in racers):
    for racer in racers:
        racer.forward(random.randint(0, 30))
print([(racer.pencolor(), racer.xcor()) for racer in racers])
