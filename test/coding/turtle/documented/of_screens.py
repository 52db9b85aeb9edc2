import os
import turtle

from checking import raises, same, since


def wait_for(screen, condition):
    while not condition():
        screen.update()


def test_there_is_one_screen(t, screen):
    same([turtle.Screen(), t.getscreen(), t.screen], [screen] * 3)
    same([t.getturtle(), t.getpen(), *screen.turtles()], [t] * 3)
    same((turtle.Pen, turtle.RawPen), (turtle.Turtle, turtle.RawTurtle))
    same((isinstance(screen, turtle.TurtleScreen), screen.cv), (True, screen.getcanvas()))
    same(type(screen.getcanvas()), turtle.ScrolledCanvas)


def test_raw_turtles_need_a_screen(t, screen):
    raw = turtle.RawTurtle(screen, "turtle")
    same((raw.shape(), screen.turtles()), ("turtle", [t, raw]))
    with raises("TurtleGraphicsError", "bad canvas argument None"):
        turtle.RawTurtle()


def test_functions_move_a_turtle_of_their_own(t, screen):
    names = {}
    exec("from turtle import *\nfd(10)\nlt(90)\nbgcolor('red')", names)
    own = turtle.getturtle()
    same((own.pos(), turtle.heading(), t.pos(), screen.bgcolor()), ((10, 0), 90, (0, 0), "red"))
    same(("Vec2D" in names, "math" in names, "TurtleGraphicsError" in names), (True, False, False))
    turtle.clearscreen()
    same((turtle.pos(), turtle.getturtle() is own), ((0, 0), False))


def test_sizes_the_window(t, screen):
    screen.setup(500, 400, startx=0, starty=0)
    wait_for(screen, lambda: screen.window_width() == 500)
    same(screen.window_height(), 400)
    screen.setup(0.5, 0.75)
    wait_for(screen, lambda: screen.window_width() != 500)
    same((screen.window_width(), screen.window_height()), (800, 720))
    screen.screensize(700, 600)
    same((screen.screensize(), screen.window_width()), ((700, 600), 800))


def test_names_the_window(t, screen):
    screen.title("Zoo")
    same(screen.getcanvas().winfo_toplevel().title(), "Zoo")


def test_world_coordinates(t, screen):
    t.forward(5)
    screen.setworldcoordinates(-1, -1, 9, 19)
    same((screen.mode(), t.pos(), screen.xscale, screen.yscale), ("world", (0, 0), 78, 35))
    t.forward(5)
    screen.setworldcoordinates(0, 0, 1, 1)
    same(t.pos(), (5, 0))


def test_clears_and_resets_the_screen(t, screen):
    screen.bgcolor(0, 0.2, 1)
    t.forward(5)
    screen.resetscreen()
    same((t.pos(), screen.bgcolor(), screen.turtles()), ((0, 0), (0, 0.2, 1), [t]))
    screen.colormode(255)
    screen.clear()
    same((screen.bgcolor(), screen.colormode(), screen.turtles()), ("white", 1, []))
    same((screen.tracer(), screen.delay()), (1, 10))


def test_tracer_and_delay(t, screen):
    screen.tracer(8, 25)
    same((screen.tracer(), screen.delay()), (8, 25))
    screen.tracer(False)
    screen.delay(5.5)
    same((screen.tracer(), screen.delay()), (0, 5))


@since(3, 14)
def test_no_animation(t, screen):
    screen.tracer(3)
    with screen.no_animation():
        same(screen.tracer(), 0)
    same(screen.tracer(), 3)


def test_timers_run_in_order_during_updates(t, screen):
    calls = []
    screen.ontimer(lambda: calls.append("late"), 300)
    screen.ontimer(lambda: calls.append("soon"))
    t.forward(10)
    same(calls, [])
    wait_for(screen, lambda: len(calls) == 2)
    same(calls, ["soon", "late"])


def test_knows_tk_s_keys_and_buttons(t, screen):
    screen.listen()
    for key in ["Up", "space", "Return", "a", "A", "1", "plus", "F1", "Shift_L", "eacute"]:
        screen.onkey(print, key)
        screen.onkeyrelease(None, key)
    for key in ["up", "Space", "Enter"]:
        with raises("TclError", f'bad event type or keysym "{key}"'):
            screen.onkeypress(print, key)
    for bind in [screen.onclick, screen.onscreenclick, t.onclick, t.onrelease]:
        with raises("TclError"):
            bind(print, 99)


@since(3, 14)
def test_saves_postscript(t, screen):
    t.forward(10)
    screen.save("line.ps")
    with raises("FileExistsError"):
        screen.save("line.ps")
    screen.save("line.ps", overwrite=True)
    with open("line.ps") as file:
        same(file.readline(), "%!PS-Adobe-3.0 EPSF-3.0\n")
    os.remove("line.ps")
    with raises("ValueError", "Unknown file extension: '.png'"):
        screen.save("line.png")
    with raises("FileNotFoundError"):
        screen.save("nowhere/line.ps")


def test_writes_its_descriptions(t, screen):
    turtle.write_docstringdict("descriptions")
    with open("descriptions.py") as file:
        text = file.read()
    os.remove("descriptions.py")
    same(("'Turtle.forward'" in text, "'_Screen.bgcolor'" in text), (True, True))


def test_the_loop_ends_with_the_window(t, screen):
    for loop in [turtle.mainloop, turtle.done, turtle.exitonclick]:
        turtle.ontimer(turtle.bye, 1)
        loop()
        with raises("Terminator"):
            turtle.forward(1)
        turtle.forward(1)
        same((turtle.pos(), turtle.Screen() is screen), ((1, 0), False))
