import os
import tempfile

import pgzero.loaders
import pygame

home = tempfile.mkdtemp()
os.mkdir(f"{home}/images")
for name, size in [("box", (40, 20)), ("odd", (33, 47))]:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.ellipse(picture, (250, 200, 0), picture.get_rect())
    picture.fill((0, 90, 255, 128), (0, 0, 12, 9))
    pygame.image.save(picture, f"{home}/images/{name}.png")
pgzero.loaders.set_root(home)


def show(actor):
    print([round(float(n), 6) for n in (*actor.pos, *actor.topleft, *actor.size)], actor.angle)


for anchor in [None, ("left", "top"), ("center", "bottom"), (5, 30)]:
    for image in ("box", "odd"):
        actor = Actor(image, (100, 80), anchor=anchor)
        show(actor)
        for angle in (30, 90, -135, 360, 12.5):
            actor.angle = angle
            show(actor)
            print(actor._surf.get_size(), actor._orig_surf.get_size())

actor = Actor("odd", midbottom=(50, 60))
for name in "x y left right top bottom centerx centery".split():
    setattr(actor, name, 17.5)
    show(actor)
actor.image = "box"
show(actor)
actor.anchor = ("right", "top")
show(actor)
actor._rect.x += 5
show(actor)
print(actor.distance_to((3, 4)), actor.angle_to(Actor("box", (300, 20))))
print(bool(actor.colliderect(Rect(0, 0, 30, 30))), bool(actor.collidepoint(actor.center)))
print(actor.collidelist([Actor("box", (500, 500)), Actor("odd", actor.center)]))
print(Actor("box", (30, 40), angle=15).pos, images.box.get_at((1, 1)), images.odd.get_size())


class Stretched(Actor):
    """As the helper modules of worksheets do it."""

    def stretch(self, scale, flip):
        pos = self.pos
        width, height = self._orig_surf.get_size()
        surface = pygame.transform.scale(self._orig_surf, (width * scale, height * scale))
        self._surf = pygame.transform.flip(surface, flip, False)
        self.width, self.height = self._surf.get_size()
        across, down = pgzero.actor.transform_anchor(
            *self._untransformed_anchor, width, height, self._angle
        )
        self._anchor = across * scale, down * scale
        self.pos = pos


wide = Stretched("odd", (200, 100))
wide.stretch(3, True)
show(wide)
print(wide._image_name, wide._surf.get_at((98, 0)))
hero = Actor(f"{home}/images/box.png", anchor=("left", "top"))
hero.w, hero.h = "west", 100
print(hero.pos, hero.size, hero.h, hero.colliderect(Rect(5, 5, 0, 9)), "odd" in dir(images))


class Watched(Actor):
    @property
    def pos(self):
        return Actor.pos.fget(self)

    @pos.setter
    def pos(self, pos):
        self.asked = pos
        Actor.pos.fset(self, pos)


print(Watched("box", (3, 4)).asked)
print(pgzero.__version__[:3], int(keys.K_1), int(keys.F1), int(keymods.CTRL), mouse(5).name)
exit()
