/** After the build and before the end-to-end tests, this makes the image that they are lent. */
import { Session } from './browser.js';
import { takeImage } from './python-image.js';

const session = await new Session().start({ bootsPython: true });
try {
  const { page } = await session.embed('python-game', { program: 'pass' });
  await takeImage(page);
} finally {
  await session.stop();
}
