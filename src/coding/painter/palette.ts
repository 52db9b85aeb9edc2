/** Each has a name in the texts, for those who cannot tell it by sight. */
export const PALETTE = {
  black: '#2a2140',
  white: '#ffffff',
  red: '#e8403a',
  yellow: '#ffd83d',
  green: '#3fb950',
  blue: '#2f6fed',
  orange: '#ff9230',
  pink: '#ff8fc0',
  purple: '#9455e0',
  brown: '#8a5530',
  tan: '#cf9560',
  peach: '#ffd3ac',
  lime: '#b4e84b',
  turquoise: '#27c9bd',
  sky: '#bfe6ff',
  darkRed: '#8f1f35',
  darkGreen: '#1b6b40',
  darkBlue: '#1c2f7c',
  grey: '#85819a',
} as const;

export const COLOUR_NAMES = Object.keys(PALETTE) as (keyof typeof PALETTE)[];
