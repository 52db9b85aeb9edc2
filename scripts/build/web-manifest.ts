/** What a browser needs to know to install the app. */
import type { ManifestOptions } from 'vite-plugin-pwa';
import { ENDINGS } from '../../src/core/endings.js';

const png = (src: string, sizes: string) => ({ src, sizes, type: 'image/png' });
const shortcut = (name: string, route: string) => ({
  name,
  url: `./#/${route}`,
  icons: [png('icon-192.png', '192x192')],
});

export const WEB_MANIFEST: Partial<ManifestOptions> = {
  name: 'Recess',
  short_name: 'Recess',
  description: 'Small games to play, watch and program, for pupils and teachers.',
  categories: ['education', 'games'],
  display: 'standalone',
  background_color: '#fbf3e4',
  theme_color: '#fbf3e4',
  icons: [
    png('icon-192.png', '192x192'),
    png('icon-512.png', '512x512'),
    { ...png('icon-maskable.png', '512x512'), purpose: 'maskable' },
  ],
  screenshots: [
    { ...png('screenshots/home.png', '1366x768'), form_factor: 'wide', label: 'The games' },
    { ...png('screenshots/game.png', '360x640'), form_factor: 'narrow', label: 'A game' },
  ],
  shortcuts: [
    shortcut('Colour Flood', 'flood-it'),
    shortcut('Maze Hunter', 'maze-hunter'),
    shortcut('Lessons', 'lessons'),
    shortcut('Records', 'records'),
  ],
  file_handlers: [
    {
      action: './#/open',
      // A general type, such as text/plain, would claim every file of that type.
      accept: { 'text/x-python': ['.py'], 'application/x-recess': Object.values(ENDINGS) },
    },
  ],
  // A file gets a window of its own, and leaves a game or a test under way alone.
  launch_handler: { client_mode: 'navigate-new' },
};
