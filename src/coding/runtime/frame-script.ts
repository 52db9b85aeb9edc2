/**
 * The one script of the sandboxed frame. It starts and ends workers, and keeps the image that the
 * first of them makes. Other people's policies name it by its hash, so it can never change.
 */
export const FRAME_SCRIPT = `
const workers = new Map();
let image;
onmessage = ({ source, data: { id, scripts, order }, ports }) => {
  if (source !== parent) return;
  workers.get(id)?.terminate();
  workers.delete(id);
  if (!scripts) return;
  const tell = (news) => parent.postMessage({ id, news }, '*');
  try {
    const url = URL.createObjectURL(new Blob(scripts, { type: 'text/javascript' }));
    const worker = new Worker(url);
    URL.revokeObjectURL(url);
    workers.set(id, worker);
    worker.onerror = () => tell('refused');
    if (order.boot) worker.onmessage = ({ data }) => ((image = data), tell('booted'));
    worker.postMessage({ order, image }, ports);
  } catch {
    tell('refused');
  }
};
parent.postMessage({ news: 'listening' }, '*');
`;

export const FRAME_HASH = 'sha256-ZxglY6ylzt+tIrvjM/qpiONGOXGXDOOjApj1THEF+XQ=';

/** What a page's content security policy must allow for Python to run. */
export const PYTHON_POLICY = `script-src 'wasm-unsafe-eval' '${FRAME_HASH}'; worker-src blob:`;
