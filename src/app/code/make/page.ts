import type { PageFunction } from '../../frame/view.js';
import { pythonDownload } from '../../frame/python-download.js';
import { listView } from './list-view.js';
import './make.css';

/** `#/make` lists projects and guides, and `#/make/<id>` opens a project. */
const make: PageFunction = async (page, { rest: [id] }) => {
  // The home screen reports a failure, and the game offers to try again.
  pythonDownload.script().catch(() => undefined);
  return id ? (await import('./studio.js')).studioView(page, id) : listView(page);
};

export default make;
