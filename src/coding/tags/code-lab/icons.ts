export const MAP = 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14';
export const BLOCKS = 'M4 4h13v6h-7l-1 2H7l-1-2H4zm0 10h2l1 2h2l1-2h10v6H4z';
export const GROW = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';
export const SPEEDS = [
  'm9 6 6 6-6 6',
  'm6 6 6 6-6 6m7-12 6 6-6 6',
  'm3 6 6 6-6 6M9 6l6 6-6 6m6-12 6 6-6 6',
];
