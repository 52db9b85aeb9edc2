"""Arcade 2.6's own names and ways."""

import arcade
from checking import BLACK, BLUE, FLAG, RED, block, colours_at, listed, near, raises, same


def test_it_is_taken_for_two(window):
    same((arcade.__version__[:3], arcade.color.RED + (9,)), ("2.6", (255, 0, 0, 9)))
    same(arcade.color_from_hex_string("#ff8000"), (255, 128, 0, 255))
    same(arcade.lerp(10, 20, 0.25), 12.5)


def test_rectangles_of_two(window):
    arcade.draw_lrtb_rectangle_filled(10, 20, 40, 30, RED)
    arcade.draw_xywh_rectangle_outline(50, 10, 40, 40, BLUE, 2)
    same(colours_at((10, 30), (19, 39), (20, 39), (19, 40)), [RED, RED, BLACK, BLACK])
    same(colours_at((49, 30), (50, 30), (52, 30)), [BLUE, BLUE, BLACK])
    with raises(AttributeError):
        arcade.draw_lrtb_rectangle_filled(10, 20, 30, 40, RED)


def test_sprites_turn_anticlockwise(window):
    flag = arcade.Sprite(filename=FLAG, center_x=100, center_y=50, angle=90)
    flag.draw()
    same(colours_at((81, 60), (110, 21)), [RED, BLUE])
    assert flag.collides_with_point((82, 78)) and not flag.collides_with_point((119, 79))
    flag.forward(2)
    near(flag.velocity, (0, 2))
    flag.scale *= 2
    same((flag.scale, flag.width), (2, 122))


def test_parts_of_pictures(window):
    same(arcade.Sprite(FLAG, 1, 0, 0, 10, 20, 5, 6).position, (5, 6))
    corner = arcade.load_texture(FLAG, 0, 0, 30, 30, flipped_horizontally=True)
    arcade.draw_lrwh_rectangle_textured(0, 0, 30, 30, corner)
    same(colours_at((28, 5), (1, 5), (5, 28)), [BLUE, BLACK, RED])
    same([each.size for each in arcade.load_spritesheet(FLAG, 20, 20, 3, 4)], [(20, 20)] * 4)
    with raises(ValueError):
        arcade.load_texture(FLAG, 50, 0, 30, 30)


def test_the_camera_and_the_viewport(window):
    camera = arcade.Camera(200, 100)
    camera.move_to((1000, 400), 0.5)
    camera.use()
    same(camera.position, (500, 200))
    listed(block(510, 210)).draw()
    same(colours_at((10, 10), (25, 10)), [RED, BLACK])
    arcade.set_viewport(0, 20, 0, 10)
    arcade.draw_point(15, 5, BLUE, 2)
    same((colours_at((141, 41)), arcade.get_viewport()), ([BLUE], (0, 20, 0, 10)))


def test_shape_lists(window):
    shapes = arcade.ShapeElementList()
    shapes.append(arcade.create_rectangle_filled(30, 0, 10, 10, RED))
    shapes.center_x, shapes.center_y, shapes.angle = 100, 50, 90
    shapes.draw()
    corners = (0, 0), (10, 0), (10, 100), (0, 100)
    arcade.create_rectangle_filled_with_colors(corners, (BLACK, BLACK, BLUE, BLUE)).draw()
    same(colours_at((100, 80)), [RED])
    same([round(blue / 64) for _, _, blue in colours_at((5, 0), (5, 50), (5, 99))], [0, 2, 4])


def test_the_older_update_is_called(window):
    times = []
    window.update = lambda seconds: times.append(seconds)
    window.test(2)
    same(times, [1 / 60] * 2)
