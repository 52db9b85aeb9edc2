"""Pygame Zero's documented behaviour. The picture `box` is 40 by 20, and the sound `beep` 0.5 s."""


def near(found, wanted):
    return all(abs(one - other) < 1e-6 for one, other in zip(found, wanted, strict=True))


def fails(error, work):
    try:
        work()
    except error:
        return True
    return False


def test_rect_is_made_from_numbers_pairs_or_another_rect():
    for args in [(1, 2, 3, 4), ((1, 2), (3, 4)), ((1, 2, 3, 4),), (Rect(1, 2, 3, 4),)]:
        assert tuple(Rect(*args)) == tuple(ZRect(*args)) == (1, 2, 3, 4)
    assert tuple(Rect(1.9, 2.9, 3.9, 4.9)) == (1, 2, 3, 4)
    assert ZRect(0, 0, 5, 5).center == (2.5, 2.5) and Rect(0, 0, 5, 5).center == (2, 2)
    assert fails(TypeError, lambda: Rect(1, 2, 3))


def test_rect_reads_and_writes_every_attribute():
    across = {"x": 10, "left": 10, "centerx": 25, "right": 40}
    down = {"y": 20, "top": 20, "centery": 40, "bottom": 60}
    points = {"topleft": (10, 20), "midtop": (25, 20), "topright": (40, 20)}
    points |= {"midleft": (10, 40), "center": (25, 40), "midright": (40, 40)}
    points |= {"bottomleft": (10, 60), "midbottom": (25, 60), "bottomright": (40, 60)}
    sizes = {"w": 30, "width": 30, "h": 40, "height": 40, "size": (30, 40)}
    for kind in (Rect, ZRect):
        for name, value in (across | down | points | sizes).items():
            assert getattr(kind(10, 20, 30, 40), name) == value, name
        for names, moved in [(across, (10, 0)), (down, (0, 20)), (points, (10, 20))]:
            for name, value in names.items():
                rect = kind(0, 0, 30, 40)
                setattr(rect, name, value)
                assert tuple(rect) == (*moved, 30, 40), name
        rect.size = 2, 4
        assert tuple(rect) == (10, 20, 2, 4)


def test_rect_collides_without_its_right_and_bottom_edges():
    for kind in (Rect, ZRect):
        rect = kind(10, 10, 10, 10)
        assert rect.collidepoint(10, 10) and rect.collidepoint((19, 19))
        assert not rect.collidepoint(20, 15) and not rect.collidepoint(15, 20)
        assert rect.colliderect((19, 19, 5, 5)) and not rect.colliderect((20, 10, 5, 5))
        assert rect.contains((10, 10, 10, 10)) and not rect.contains((11, 10, 10, 10))
        others = [Rect(0, 0, 5, 5), Rect(5, 5, 9, 9), Rect(15, 15, 9, 9)]
        assert rect.collidelist(others) == 1 and rect.collidelist(others[:1]) == -1
        assert rect.collidelistall(others) == [1, 2]
        named = {"far": others[0], "near": others[1]}
        assert rect.collidedict(named, True) == ("near", others[1])
        assert rect.collidedictall(named, True) == [("near", others[1])]


def test_rect_methods_give_a_new_rect_or_work_in_place():
    cases = [
        ("move", (1, -2), (11, 8, 20, 10)),
        ("inflate", (4, -2), (8, 11, 24, 8)),
        ("clamp", ((0, 0, 25, 15),), (5, 5, 20, 10)),
        ("union", ((0, 0, 1, 1),), (0, 0, 30, 20)),
        ("unionall", ([(0, 0, 1, 1), (40, 40, 2, 2)],), (0, 0, 42, 42)),
    ]
    for kind in (Rect, ZRect):
        for name, args, wanted in cases:
            rect = kind(10, 10, 20, 10)
            assert tuple(getattr(rect, name)(*args)) == wanted and rect == (10, 10, 20, 10), name
            getattr(rect, f"{name}_ip")(*args)
            assert tuple(rect) == wanted, name
        rect = kind(10, 10, 20, 10)
        assert tuple(rect.clip((20, 0, 50, 15))) == (20, 10, 10, 5)
        assert tuple(rect.fit((0, 0, 100, 100))) == (0, 25, 100, 50)
        assert rect.copy() == rect and rect.copy() is not rect
        backwards = kind(10, 10, -4, -6)
        backwards.normalize()
        assert tuple(backwards) == (6, 4, 4, 6)


def test_actor_starts_top_left_or_where_a_keyword_puts_it():
    assert Actor("box").topleft == (0, 0) and Actor("box").pos == (20, 10)
    assert Actor("box", (50, 50)).center == (50, 50)
    assert Actor("box", midbottom=(100, 200)).topleft == (80, 180)
    assert fails(TypeError, lambda: Actor("box", (1, 1), topleft=(2, 2)))
    actor = Actor("box")
    actor.right = 800
    actor.y += 5
    assert actor.pos == (780, 15) and actor.size == (40, 20)
    assert actor.collidepoint((770, 10)) and actor.colliderect(Actor("box", (760, 10)))


def test_actor_anchor_is_where_pos_refers_to():
    assert Actor("box", (100, 100), anchor=("center", "bottom")).topleft == (80, 80)
    assert Actor("box", (100, 100), anchor=("right", "middle")).topleft == (60, 90)
    assert Actor("box", (100, 100), anchor=(10, 5)).topleft == (90, 95)
    assert Actor("box", topleft=(0, 0), anchor=("left", "bottom")).pos == (0, 20)


def test_actor_turns_anticlockwise_about_its_anchor():
    actor = Actor("box", (100, 100), anchor=("left", "top"))
    actor.angle = 90
    assert near(actor.pos, (100, 100))
    assert near((*actor.topleft, *actor.size), (100, 60, 20, 40))


def test_actor_measures_distances_and_angles():
    actor = Actor("box", (100, 100))
    assert actor.distance_to((103, 104)) == 5 == actor.distance_to(Actor("box", (96, 97)))
    targets = [(200, 100), (100, 0), (0, 100), (100, 200)]
    assert near([actor.angle_to(target) for target in targets], (0, 90, 180, -90))


def test_actor_keeps_its_place_when_its_image_changes():
    actor = Actor("box", (100, 100), anchor=("center", "bottom"))
    actor.image = "coin"
    assert (actor.image, actor.pos, actor.topleft) == ("coin", (100, 100), (80, 60))


def test_images_and_sounds_tell_their_size():
    assert (images.box.get_width(), images.box.get_height()) == images.box.get_size() == (40, 20)
    assert images.box.get_rect() == Rect(0, 0, 40, 20)
    assert round(sounds.beep.get_length(), 2) == 0.5


def test_keys_and_buttons_have_their_numbers():
    assert (keys.A, keys.K_1, keys.SPACE, keys.RETURN, keys.LEFT) == (97, 49, 32, 13, 1073741904)
    assert (mouse.LEFT, mouse.MIDDLE, mouse.RIGHT, keymods.LSHIFT) == (1, 2, 3, 1)
    assert not keyboard.left and not keyboard[keys.A]


def test_clock_schedules_repeats_and_forgets():
    calls = []

    def once():
        calls.append("once")

    def unique():
        calls.append("unique")

    def often():
        calls.append("often")

    def after(seconds):
        calls.clear()
        clock.tick(seconds)
        return calls

    for _ in range(2):
        clock.schedule(once, 0.9)
        clock.schedule(unique, 0.9)
    clock.schedule_unique(unique, 2.4)
    clock.schedule_interval(often, 1.0)
    assert after(0.5) == [] and after(0.5) == ["once", "once", "often"]
    assert after(1) == ["often"] and after(0.5) == ["unique"]
    clock.unschedule(often)
    assert after(5) == []
