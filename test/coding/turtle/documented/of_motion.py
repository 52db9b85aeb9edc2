import copy
import math
import turtle
from turtle import Vec2D

from checking import near, raises, same, since


def test_moves_ahead_and_back(t, screen):
    t.forward(25)
    t.fd(-75)
    same(t.position(), (-50, 0))
    t.back(10)
    t.bk(5)
    t.backward(-1)
    same((t.xcor(), t.ycor(), repr(t.pos())), (-64, 0, "(-64.00,0.00)"))


def test_turns(t, screen):
    t.left(22)
    t.right(45)
    same(t.heading(), 337)
    t.lt(400)
    t.rt(0.5)
    same(t.heading(), 16.5)
    t.setheading(-90)
    same(t.heading(), 270)
    t.seth(720)
    same(t.heading(), 0)


def test_goes_to_a_point_and_keeps_whole_numbers(t, screen):
    t.goto(60, 30)
    same(repr((t.xcor(), t.ycor())), "(60, 30)")
    t.setpos((20, 80))
    t.setx(10)
    same(t.pos(), (10, 80))
    t.setposition([1, 2])
    t.sety(-10)
    t.left(30)
    same((t.pos(), t.heading()), ((1, -10), 30))
    t.home()
    same((t.pos(), t.heading()), ((0, 0), 0))


def test_rounds_as_a_desktop_does(t, screen):
    for _ in range(4):
        t.forward(100)
        t.left(90)
    same(tuple(t.pos()), (-1.8369701987210297e-14, 1.4210854715202004e-14))
    same(repr(t.pos()), "(-0.00,0.00)")


@since(3, 12)
def test_teleports(t, screen):
    t.teleport(60)
    t.teleport(y=10)
    same((t.pos(), t.isdown()), ((60, 10), True))
    t.penup()
    t.begin_fill()
    t.teleport(1, 2, fill_gap=True)
    same((t.pos(), t.isdown(), t.filling()), ((1, 2), False, True))


def test_draws_circles_and_arcs(t, screen):
    t.circle(120, 180)
    near([*t.pos(), t.heading()], [0, 240, 180])
    t.circle(-50, -90)
    near([*t.pos(), t.heading()], [50, 290, 270])
    for arguments, corners in [((50,), 21), ((500,), 61), ((50, 90), 6), ((50, None, 3), 4)]:
        t.begin_poly()
        t.circle(*arguments)
        same(len(t.get_poly()), corners)


def test_measures_to_points_and_turtles(t, screen):
    other = turtle.Turtle()
    other.goto(30, 40)
    same([t.distance(30, 40), t.distance((30, 40)), t.distance(other)], [50, 50, 50])
    same([t.towards(-10, -10), t.towards((0, 5)), other.towards(t)], [225, 90, 233.1301023542])


def test_measures_angles_in_any_unit(t, screen):
    t.left(90)
    t.degrees(400)
    same(t.heading(), 100)
    t.radians()
    same(t.heading(), math.pi / 2)
    t.circle(10, math.pi)
    t.degrees()
    near([*t.pos(), t.heading()], [-20, 0, 270])


def test_faces_north_in_logo_mode(t, screen):
    t.forward(5)
    screen.mode("Logo")
    t.forward(10)
    t.right(90)
    same((screen.mode(), t.pos(), t.heading(), t.towards(0, 0)), ("logo", (0, 10), 90, 180))
    with raises("TurtleGraphicsError", "No turtle-graphics-mode polar"):
        screen.mode("polar")


def test_refuses_what_is_no_number(t, screen):
    screen.tracer(1, 0)
    with raises("TypeError", "can't multiply sequence by non-int of type 'float'"):
        t.forward("10")
    with raises("TypeError", "bad operand type for unary -: 'str'"):
        t.right("90")
    with raises("TypeError", "must be an iterable, not int"):
        t.goto(5)
    with raises("TypeError", "unsupported operand type(s) for -: 'str' and 'float'"):
        t.goto("1", "2")
    with raises("TypeError", "forward() takes 1 positional argument but 2 were given"):
        turtle.forward(1, 2)
    with raises("TypeError", "penup() takes 0 positional arguments but 1 was given"):
        turtle.penup(1)
    same(t.pos(), (0, 0))


def test_vectors(t, screen):
    a, b = Vec2D(3, 4), Vec2D(1, 2)
    same([a + b, a - b, -a, a * 2, 2 * a], [(4, 6), (2, 2), (-3, -4), (6, 8), (6, 8)])
    same([a * b, abs(a), repr(a.rotate(90))], [11, 5, "(-4.00,3.00)"])
    same((type(copy.deepcopy(a)), isinstance(t.pos(), tuple)), (Vec2D, True))


def test_records_polygons(t, screen):
    same(t.get_poly(), None)
    t.begin_poly()
    t.goto(10, 0)
    t.goto(10, 5)
    t.end_poly()
    t.goto(0, 9)
    same(t.get_poly(), ((0, 0), (10, 0), (10, 5)))


@since(3, 14)
def test_records_and_fills_in_a_with_block(t, screen):
    with t.poly(), t.fill():
        t.goto(3, 4)
        same(t.filling(), True)
    t.goto(0, 0)
    same((t.get_poly(), t.filling()), (((0, 0), (3, 4)), False))


def test_undoes_each_action_and_a_circle_as_one(t, screen):
    t.forward(50)
    t.left(80)
    t.color("red")
    t.circle(20, 100)
    t.dot()
    t.write("a", move=True)
    t.stamp()
    same(t.undobufferentries(), 7)
    for _ in range(4):
        t.undo()
    near([*t.pos(), t.heading()], [50, 0, 80])
    while t.undobufferentries():
        t.undo()
    t.undo()
    same((t.pos(), t.heading(), t.pencolor()), ((0, 0), 0, "black"))


def test_undoes_only_as_far_as_its_buffer(t, screen):
    t.setundobuffer(2)
    for _ in range(5):
        t.forward(10)
    for _ in range(5):
        t.undo()
    same(t.xcor(), 30)
    t.setundobuffer(None)
    t.forward(1)
    t.undo()
    same((t.xcor(), t.undobufferentries()), (31, 0))


def test_clones_go_their_own_way(t, screen):
    t.color("red")
    t.goto(5, 6)
    t.bag = [1]
    twin = t.clone()
    twin.forward(10)
    twin.bag.append(2)
    same((t.pos(), t.bag, twin.pos(), twin.bag), ((5, 6), [1], (15, 6), [1, 2]))
    same((twin.pencolor(), twin.screen, screen.turtles()), ("red", screen, [t, twin]))


def test_subclasses_may_use_a_method_s_name_for_their_own(t, screen):
    class Ball(turtle.Turtle):
        def __init__(self):
            super().__init__(shape="circle", visible=False)
            self.x = self.y = self.dx = self._body = "mine"
            self.speed = self.color = self.width = self.position = self.shape = 7

        def reset(self):
            self.goto(1, 1)

    ball = Ball()
    ball.left(90)
    ball.forward(10)
    ball.stamp()
    ball.write("a")
    near(ball.pos(), [0, 10])
    screen.reset()
    same((ball.pos(), ball.x, ball.speed, ball.isvisible()), ((1, 1), "mine", 7, False))
    same(type(ball.clone()), Ball)
