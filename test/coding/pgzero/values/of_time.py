import gc

import pgzero.animation
import pgzero.clock


def tick(seconds):
    pgzero.clock.tick(seconds)
    getattr(pgzero.animation, "advance", lambda _: None)(seconds)


class Bell:
    def ring(self):
        print("ring")


kept, lost = Bell(), Bell()
clock.schedule(kept.ring, 0.25)
clock.schedule_interval(lost.ring, 0.25)
del lost
gc.collect()
tick(0.5)

for tween in "linear accelerate decelerate accel_decel bounce_end bounce_start".split():
    box = ZRect(0, 0, 1, 1)
    moving = animate(box, tween, 1, x=100)
    places = []
    for _ in range(9):
        tick(0.125)
        places.append(round(float(box.x), 4))
    print(tween, places)

rings = []


def note_time():
    rings.append("ring")


clock.schedule_interval(note_time, 0.02)
for frame in range(10):
    rings.append(frame)
    tick(0.017)
print(rings, pgzero.animation.decelerate(0.5), animate(box, x=0).t == 0)

music.set_volume(0.5)
print(music.get_volume(), bool(music.is_playing("none")))
exit()
