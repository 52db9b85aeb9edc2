import random

import pygame
from pygame import sprite


class Block(sprite.DirtySprite):
    def __init__(self, name, *groups):
        super().__init__(*groups)
        self.name = name
        self.image = pygame.Surface((random.randint(4, 14), random.randint(4, 14)))
        self.image.fill([random.randint(1, 255) for _ in range(3)])
        self.rect = self.image.get_rect(x=random.randint(0, 25), y=random.randint(0, 25))

    def update(self, step=1):
        self.rect.x += step
        self.dirty = 1

    def __repr__(self):
        return self.name


def blocks(names, *groups):
    return [Block(name, *groups) for name in names]


def checksum(surface):
    return sum((x + 41 * y) * surface.get_at((x, y)).r for x in range(40) for y in range(40))


random.seed(1)
group, other = sprite.Group(), sprite.Group()
a, b, c = blocks("abc", group)
other.add([c, [b]], group)
print(group, other.sprites(), a in group, group.has(a, [b]), group.has(), len(a.groups()))
a.kill()
b.remove([other])
print(a.alive(), list(group), list(other), group.copy().sprites(), sprite.Sprite(group))
group.empty()
print(bool(group), len(group), b.alive())

single = sprite.GroupSingle(a)
single.add(b)
print(single.sprite, a.alive(), len(single))
b.kill()
print(single.sprite, bool(single))

for collided in (
    None,
    sprite.collide_rect,
    sprite.collide_rect_ratio(0.6),
    sprite.collide_circle,
    sprite.collide_circle_ratio(0.7),
    sprite.collide_mask,
):
    ours, theirs = sprite.Group(blocks("abcde")), sprite.Group(blocks("vwxyz"))
    for block in ours:
        print(sprite.spritecollide(block, theirs, False, collided), hasattr(block, "radius"))
        print(sprite.spritecollideany(block, theirs, collided))
    print(sprite.groupcollide(ours, theirs, True, True, collided), list(ours), list(theirs))

layers = sprite.LayeredUpdates()
a, b, c, d = blocks("abcd")
a.layer = 3
layers.add(a, b)
layers.add(c, d, layer=1)
print(layers.sprites(), layers.layers(), c.layer, layers.get_sprites_at(a.rect.center))
layers.move_to_front(b)
layers.move_to_back(d)
layers.switch_layer(1, 3)
print(layers.sprites(), layers.get_top_layer(), layers.get_bottom_layer(), layers.get_top_sprite())
print(layers.remove_sprites_of_layer(1), layers.get_layer_of_sprite(c), layers.get_sprite(0))

background = pygame.Surface((40, 40))
background.fill((9, 9, 9))
for kind in "Group RenderUpdates OrderedUpdates LayeredUpdates LayeredDirty".split():
    screen = pygame.Surface((40, 40))
    group = getattr(sprite, kind)(blocks("abcd"))
    for step in (1, 3, 20):
        group.clear(screen, background)
        group.update(step)
        changed = group.draw(screen)
        print(kind, checksum(screen), "" if kind == "LayeredDirty" else changed)
        group.sprites()[0].kill()
