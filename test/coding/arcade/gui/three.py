# Arcade 3's widgets. gui.e2e.js works them with the mouse and keys.
import arcade
import arcade.gui.widgets.buttons
from arcade import gui


def filled(colour):
    return arcade.Texture.create_empty(str(colour), (40, 40), colour)


class Bar(gui.UIWidget):
    value = gui.Property(0.0)

    def do_render(self, surface):
        self.prepare_render(surface)
        arcade.draw_lbwh_rectangle_filled(0, 0, self.value * 4, 999, (255, 0, 255))


window = arcade.Window(400, 400)
view = gui.UIView()
view.background_color = 90, 110, 130
root = view.add_widget(gui.UIAnchorLayout())

Button = arcade.gui.widgets.buttons.UIFlatButton
style = {"normal": Button.UIStyle(bg=(255, 0, 0)), "disabled": Button.UIStyle(bg=(9, 9, 9))}
row = root.add(gui.UIBoxLayout(vertical=False, size_hint=(1, 0), space_between=10), anchor_y="top")
row.with_padding(all=10).with_background(color=(0, 255, 0))
once = row.add(Button(text="Once", style=style))
rest = row.add(gui.UISpace(size_hint=(1, 1)))
menu = row.add(gui.UIDropdown(default="Easy", options=["Easy", "Hard"], width=100, height=50))

grid = root.add(
    gui.UIGridLayout(column_count=2, row_count=2, horizontal_spacing=20, vertical_spacing=20)
)
toggle = gui.UITextureToggle(
    on_texture=filled((255, 255, 0)), off_texture=filled((0, 0, 255)), width=40, height=40
)
grid.add(toggle, column=0, row=0)
field = grid.add(gui.UIInputText(width=140), column=1, row=0)
slider = grid.add(gui.UISlider(width=200, height=30, step=25), row=1, column_span=2)
bar = root.add(Bar(width=200, height=10), anchor_x="left", anchor_y="bottom")
root.add(gui.UIImage(texture=filled((0, 255, 255))), anchor_x="right", anchor_y="bottom")

for widget in (menu, toggle, field, slider):
    widget.on_change = lambda event: print(type(event.source).__name__, event.new_value)
gui.bind(slider, "value", lambda: setattr(bar, "value", slider.value))


@once.event
def on_click(event):
    print("clicked", *(tuple(map(int, each.rect.lbwh)) for each in (rest, toggle, slider)))
    once.disabled = True
    box = gui.UIMessageBox(width=300, height=160, title="Hello", message_text="A message")
    box.on_action = lambda event: print("action", event.action)
    view.ui.add(box)


print("ready")
window.run(view)
