"""`python under_tk.py` runs main.py with CPython's own turtle, and says where its window is."""

import json
import runpy
import sys
import turtle

if "--shown" in sys.argv:
    turtle.TurtleScreen.mainloop = turtle._Screen.exitonclick = lambda screen: None

sys.path.insert(0, "")
runpy.run_path("main.py", run_name="__main__")

if "--shown" in sys.argv:
    canvas = turtle.getcanvas()._canvas
    canvas.update()
    # This waits for the X server to have drawn it all.
    canvas.winfo_pointerxy()
    left, top, right, bottom = map(float, canvas["scrollregion"].split())
    x, y, border = canvas.winfo_rootx(), canvas.winfo_rooty(), 3
    place = {
        "centre": [
            round(x + (left + right) / 2 - canvas.canvasx(0)),
            round(y + (top + bottom) / 2 - canvas.canvasy(0)),
        ],
        "corner": [x + border, y + border],
        "size": [canvas.winfo_width() - 2 * border, canvas.winfo_height() - 2 * border],
        "window": [turtle.window_width(), turtle.window_height()],
    }
    sys.stdout.flush()
    print(json.dumps(place), file=sys.stderr, flush=True)
    sys.stdin.read()
