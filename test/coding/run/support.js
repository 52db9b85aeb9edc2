export const frames = async (count) => {
  for (let n = 0; n < count; n++) await new Promise(requestAnimationFrame);
};

export const until = async (holds) => {
  while (!holds()) await frames(1);
};

export const press = (tag, title) => tag.shadowRoot.querySelector(`[title="${title}"]`).click();

export const fieldOf = (tag) => tag.shadowRoot.querySelector('.console input');

/** Types a line at the question or the prompt, once there is one. */
export async function enter(tag, text) {
  await tag.updateComplete;
  await until(() => tag.shadowRoot.querySelector('.entry.awaited'));
  fieldOf(tag).value = text;
  fieldOf(tag).dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
}

export function variablesOf(tag) {
  const rows = [...tag.shadowRoot.querySelectorAll('.variables > div')];
  return Object.fromEntries(rows.map((row) => [...row.children].map((cell) => cell.textContent)));
}
