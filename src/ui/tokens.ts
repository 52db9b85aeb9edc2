/** The colours of the product, read by both CSS and canvas. A page overrides one as `--recess-<name>`. */
const LIGHT = {
  paper: '#fbf3e4',
  card: '#fffdf8',
  well: '#f0e3cb',
  line: '#dccbab',
  ink: '#2a2140',
  soft: '#625873',
  good: '#16713f',
  bad: '#b8272f',
  focus: '#2451e6',
  shadow: '#5b401d33',
};

const DARK: typeof LIGHT = {
  paper: '#1c1930',
  card: '#2d2949',
  well: '#141225',
  line: '#474169',
  ink: '#f7f0e3',
  soft: '#bbb3d1',
  good: '#6ee0a0',
  bad: '#ff9595',
  focus: '#9db9ff',
  shadow: '#00000066',
};

export type Palette = typeof LIGHT & { accent: string; onAccent: string; dark: boolean };

/** Text on one of Recess's own bright colours, in either theme. A page's accent needs `readableOn`. */
export const ON_ACCENT = LIGHT.ink;
export const FONT = 'ui-rounded, system-ui, sans-serif';

/** Ink, black or white: the first that stands at 4.5:1 against any CSS colour. */
export function readableOn(colour: string): string {
  const ctx = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!ctx) return ON_ACCENT;
  ctx.fillStyle = colour;
  ctx.fillRect(0, 0, 1, 1);
  const [red, green, blue] = Array.from(ctx.getImageData(0, 0, 1, 1).data, (byte) =>
    byte < 11 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  if (luminance > 0.28) return ON_ACCENT;
  return luminance > 0.179 ? '#000' : '#fff';
}

/**
 * A CSS colour that follows the theme wherever the tokens are in force. The oldest browsers that we
 * build for lack CSS's own function for this, so it is a mix with all of one colour or the other.
 */
export const themed = (light: string, dark: string): string =>
  `color-mix(in srgb, ${light}, ${dark} var(--darkness, 0%))`;

/** Gives an element the tokens as custom properties (`--paper`, `--ink`…). */
export function applyTokens(element: HTMLElement, dark: boolean, accent: string): void {
  const tokens = { ...(dark ? DARK : LIGHT), accent, 'on-accent': ON_ACCENT, font: FONT };
  for (const [name, value] of Object.entries(tokens)) {
    element.style.setProperty(`--${name}`, `var(--recess-${name}, ${value})`);
  }
  element.style.setProperty('--display', 'var(--recess-display, var(--font))');
  element.style.setProperty('--darkness', dark ? '100%' : '0%');
  element.style.colorScheme = dark ? 'dark' : 'light';
}

/** The tokens in force on an element, with the page's overrides. */
export function readPalette(element: HTMLElement, dark: boolean, ownAccent: string): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string[] => [name, style.getPropertyValue(`--${name}`).trim()];
  const colours = Object.fromEntries([...Object.keys(LIGHT), 'accent'].map(read));
  const onAccent = colours.accent === ownAccent ? ON_ACCENT : readableOn(colours.accent);
  return { ...colours, onAccent, dark };
}
