import type { Completion } from '@codemirror/autocomplete';
import { SOUND_NAMES } from '../media/sounds.js';

/** Each name that the editor offers, with what it takes. */
const PGZERO = `Actor(image, pos)
  Rect(left, top, width, height)
  animate(actor, duration=1, pos=…)
  clock.schedule(function, seconds)
  clock.schedule_interval(function, seconds)
  clock.schedule_unique(function, seconds)
  clock.unschedule(function)
  keyboard.left
  keyboard.right
  keyboard.up
  keyboard.down
  keyboard.space
  keys.LEFT
  keys.RIGHT
  keys.UP
  keys.DOWN
  keys.SPACE
  mouse.LEFT
  mouse.RIGHT
  on_key_down(key)
  on_key_up(key)
  on_mouse_down(pos, button)
  on_mouse_move(pos)
  on_mouse_up(pos, button)
  recess.lose()
  recess.say(text)
  recess.score(n)
  recess.win()
  screen.blit(image, pos)
  screen.clear()
  screen.draw.circle(pos, radius, colour)
  screen.draw.filled_circle(pos, radius, colour)
  screen.draw.filled_rect(rect, colour)
  screen.draw.line(start, end, colour)
  screen.draw.rect(rect, colour)
  screen.draw.text(text, pos)
  screen.draw.textbox(text, rect)
  screen.fill(colour)
  storage
  tone.play(note, seconds)
  WIDTH
  HEIGHT
  TITLE`.split(/\n\s*/);

const TURTLE = `backward(distance) begin_fill() bgcolor(colour) circle(radius) clear() color(colour)
  distance(other) done() dot(size) end_fill() fillcolor(colour) forward(distance) goto(x,y) heading()
  hideturtle() left(angle) listen() onkey(function,key) onkeypress(function,key)
  onscreenclick(function) ontimer(function,ms) pencolor(colour) pendown() pensize(width) penup()
  right(angle) Screen() setheading(angle) setup(width,height) shape(name) speed(n) stamp() tracer(n)
  Turtle() update() write(text) xcor() ycor()`.split(/\s+/);

const COMMON = ['random.choice(things)', 'random.randint(lowest, highest)', 'time.sleep(seconds)'];

const NAMES = {
  pgzero: [...PGZERO, ...SOUND_NAMES.map((name) => `sounds.${name}.play()`)],
  turtle: TURTLE.map((entry) => entry.replace(',', ', ')),
};

export function completionsFor(library?: string): Completion[] {
  return [...COMMON, ...(NAMES[library as 'turtle'] ?? [])].map((entry) => {
    const [label] = entry.split('(');
    return { label, detail: entry.slice(label.length) };
  });
}
