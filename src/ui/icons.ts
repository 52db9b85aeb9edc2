import { html, type TemplateResult } from 'lit';

/** Icons are stroked paths on a 24×24 grid. */
export const UNDO = 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3';
export const REDO = 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3';
export const RESTART = 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13';
export const NEW =
  'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3m5 4v8m-4-4h8';
export const HINT = 'M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z';
export const WATCH = 'M2 12q4-7 10-7t10 7q-4 7-10 7T2 12m7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0';
export const SETTINGS = 'M4 6h16M4 12h16M4 18h16M9 4v4m7 2v4m-8 2v4';
export const HELP = 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4v.5';
export const SOUND = 'M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12';
export const MUTE = 'M3 9v6h4l5 4V5L7 9zm13 0 6 6m0-6-6 6';
export const SPEAK = 'M4 4h16v12h-9l-4 4v-4H4zm4 5v2m4-4v6m4-4v2';
export const CLOSE = 'm6 6 12 12M18 6 6 18';
export const CHECK = 'm5 13 5 5 9-11';
export const PLAY = 'M7 4v16l13-8z';
export const PAUSE = 'M8 5v14m8-14v14';
export const BACK = 'm15 5-7 7 7 7';
export const FORWARD = 'm9 5 7 7-7 7';
export const END = 'm6 5 7 7-7 7M18 5v14';
export const UP = 'm5 15 7-7 7 7';
export const DOWN = 'm5 9 7 7 7-7';
export const STAR = 'm12 2 3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z';
export const PRINT = 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z';
export const PENCIL = 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4';
export const DOWNLOAD = 'M12 3v12m-5-5 5 5 5-5M4 20h16';
export const OPEN = 'M3 19V5h6l2 3h10v11z';
export const TRASH = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const SHARE = 'M12 15V3M7 8l5-5 5 5M5 13v7h14v-7';
export const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const LOCK = 'M6 11h12v9H6zm2 0V8a4 4 0 0 1 8 0v3';
export const FLAG = 'M6 21V4h13l-3 4 3 4H6';
export const TROPHY = 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8';
export const PHOTO = 'M3 5h18v14H3zm0 12 6-7 5 6 3-3 4 4';
export const SWAP = 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4';
export const STOP = 'M6 6h12v12H6z';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
export const CODE = 'm8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14';
export const STEP = 'm5 6 8 6-8 6zm13 0v12';
export const STEP_BACK = 'm19 6-8 6 8 6zM6 6v12';
export const FOLDER = 'M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z';
export const SCREEN = 'M3 5h18v12H3zm5 16h8m-4-4v4';
export const TEXT_SIZE = 'm2 19 3.5-9L9 19m-6-2.5h5M11 19l5.5-15L22 19m-9.5-4h8';
export const BOOK = 'M12 7c-2-2-5-2.5-8-2v13c3-.5 6 0 8 2 2-2 5-2.5 8-2V5c-3-.5-6 0-8 2zv13';
