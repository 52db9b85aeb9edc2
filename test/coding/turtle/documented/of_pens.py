import math
import turtle

from checking import near, raises, same, since


def test_lifts_and_lowers_the_pen(t, screen):
    for lift, lower in [(t.penup, t.pendown), (t.pu, t.pd), (t.up, t.down)]:
        lift()
        same(t.isdown(), False)
        lower()
        same(t.isdown(), True)


def test_hides_and_shows(t, screen):
    for hide, show in [(t.hideturtle, t.showturtle), (t.ht, t.st)]:
        hide()
        same(t.isvisible(), False)
        show()
        same(t.isvisible(), True)


def test_speeds(t, screen):
    same(t.speed(), 3)
    names = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
    for given, kept in {**names, 0.4: 0, 4.6: 5, 10: 10, 11: 0, -1: 0}.items():
        t.speed(given)
        same(t.speed(), kept)
    with raises("TypeError"):
        t.speed("quick")


def test_gives_and_takes_all_the_pen_s_settings(t, screen):
    first = t.pen()
    same(first, {
        "shown": True, "pendown": True, "pencolor": "black", "fillcolor": "black", "pensize": 1,
        "speed": 3, "resizemode": "noresize", "stretchfactor": (1, 1), "shearfactor": 0,
        "outline": 1, "tilt": 0,
    })  # fmt: skip
    t.pen({"pensize": 4}, pencolor=(1, 0, 0), stretchfactor=2)
    same((t.pensize(), t.pen()["pencolor"], t.shapesize()), (4, "#ff0000", (2, 2, 1)))
    t.width(2.5)
    same(t.width(), 2.5)
    t.pen(first)
    same(t.pen(), first)
    with raises("KeyError"):
        t.pen(colour="red")


def test_colours_by_name_and_number(t, screen):
    t.color("Light Sky Blue")
    same(t.color(), ("Light Sky Blue", "Light Sky Blue"))
    t.color("#33cc8c", (0.2, 0.8, 1))
    same(t.color(), ((0.2, 0.8, 0.5490196078431373), (0.2, 0.8, 1)))
    screen.colormode(255)
    same((screen.colormode(), t.pencolor()), (255, (51, 204, 140)))
    t.fillcolor(1, 2, 3)
    t.pencolor([4, 5, 6])
    same((t.pencolor(), t.fillcolor()), ((4, 5, 6), (1, 2, 3)))
    t.color("")
    same(t.pencolor(), "")


def test_has_tk_s_colours(t, screen):
    values = {
        "green": "008000", "green1": "00ff00", "grey": "808080", "purple": "800080",
        "maroon": "800000", "gray50": "7f7f7f", "DarkOrange2": "ee7600", "HotPink3": "cd6090",
        "navy blue": "000080", "crimson": "dc143c", "#f80": "ff8800", "#123456789": "124578",
    }  # fmt: skip
    for name, value in values.items():
        same(bytes(part >> 8 for part in screen.getcanvas().winfo_rgb(name)).hex(), value)


def test_refuses_bad_colours(t, screen):
    for colour, message in [
        ("bleu", "bad color string: bleu"),
        ("#12345", "bad color string: #12345"),
        ((255, 0, 0), "bad color sequence: (255, 0, 0)"),
        ((1, 0), "bad color arguments: (1, 0)"),
    ]:
        with raises("TurtleGraphicsError", message):
            t.color(colour)
    screen.colormode(255)
    with raises("TypeError", "an integer is required"):
        t.color(0.5, 0, 0)
    same(t.color(), ("black", "black"))


def test_fills(t, screen):
    t.begin_fill()
    same(t.filling(), True)
    t.end_fill()
    t.end_fill()
    same(t.filling(), False)


def test_clear_keeps_the_turtle_and_reset_does_not(t, screen):
    t.shape("square")
    t.color("red")
    t.goto(3, 4)
    t.clear()
    same((t.pos(), t.pencolor(), t.undobufferentries()), ((3, 4), "red", 0))
    t.reset()
    same((t.pos(), t.pencolor(), t.shape()), ((0, 0), "black", "square"))


def test_stamps(t, screen):
    stamps = [t.stamp() for _ in range(8)]
    t.clearstamp(stamps[3])
    t.clearstamps(2)
    t.clearstamps(-2)
    same((t.stampItems, t.undobufferentries()), ([stamps[2], stamps[4], stamps[5]], 3))
    t.clearstamps()
    same(t.stampItems, [])


def test_writes(t, screen):
    t.write(12, align="Center", font="Courier 20 bold")
    t.write("", font=("Arial", "30", ("bold", "italic")))
    same(t.pos(), (0, 0))
    t.write("Hello", True, font=("Courier", -20, "bold italic"))
    assert 50 < t.xcor() < 70, t.xcor()
    with raises("KeyError"):
        t.write("a", align="centre")
    with raises("TclError", 'expected integer but got "bold"'):
        t.write("a", font=("Arial", "bold"))
    with raises("TclError", 'unknown font style "heavy"'):
        t.write("a", font=("Arial", 8, "heavy"))


def test_shapes(t, screen):
    built_in = {"arrow", "blank", "circle", "classic", "square", "triangle", "turtle"}
    same((t.shape(), built_in - set(screen.getshapes())), ("classic", set()))
    screen.register_shape("kite", ((5, -3), (0, 5), (-5, -3)))
    t.shape("kite")
    same(t.get_shapepoly(), ((5, -3), (0, 5), (-5, -3)))
    with raises("TurtleGraphicsError", "There is no shape named cat"):
        t.shape("cat")


def test_compound_shapes(t, screen):
    shape = turtle.Shape("compound")
    shape.addcomponent(((0, 0), (10, -5), (0, 10)), "red", "blue")
    screen.addshape("boat", shape)
    t.shape("boat")
    same((t.get_shapepoly(), "boat" in screen.getshapes()), (None, True))
    with raises("TurtleGraphicsError", "Cannot add component to polygon Shape"):
        turtle.Shape("polygon", ((0, 0),)).addcomponent((), "red")
    with raises("TurtleGraphicsError", "There is no shape type round"):
        turtle.Shape("round")


def test_pictures(t, screen):
    screen.addshape("flag.gif")
    t.shape("flag.gif")
    screen.bgpic("flag.gif")
    same((t.shape(), screen.bgpic()), ("flag.gif", "flag.gif"))
    screen.bgpic("nopic")
    same(screen.bgpic(), "nopic")
    with raises("TclError", 'couldn\'t open "lost.gif"'):
        screen.addshape("lost.gif")


@since(3, 14)
def test_pictures_under_another_name(t, screen):
    screen.register_shape("banner", "flag.gif")
    t.shape("banner")
    same((t.shape(), t.get_shapepoly()), ("banner", None))


def test_stretches_its_shape(t, screen):
    t.shape("arrow")
    t.shapesize(2, 3, 4)
    same((t.resizemode(), t.get_shapepoly()), ("user", ((-20, 0), (20, 0), (0, 30))))
    t.turtlesize(5)
    t.shapesize(stretch_len=1)
    same(t.shapesize(), (5, 1, 4))
    t.resizemode("auto")
    t.pensize(10)
    same(t.get_shapepoly(), ((-20, 0), (20, 0), (0, 20)))
    with raises("TurtleGraphicsError", "must not be zero"):
        t.shapesize(0)


def test_tilts_and_shears_its_shape(t, screen):
    t.shapesize(4, 2)
    t.shearfactor(-0.5)
    same((t.shearfactor(), t.shapetransform()), (-0.5, (4, -1, 0, 2)))
    t.tilt(30)
    t.tilt(60)
    near([t.tiltangle(), t.heading(), *t.shapetransform()], [90, 0, 0, -2, 4, -1])
    t.tiltangle(-45)
    near([t.tiltangle()], [315])
    t.shapetransform(0, 2, -3, 0)
    near([*t.shapesize(), t.shearfactor(), t.pen()["tilt"] - math.pi / 2], [3, 2, 1, 0, 0])
    with raises("TurtleGraphicsError", "must not be singular"):
        t.shapetransform(1, 1, 1, 1)
