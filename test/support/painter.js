/** Steps in the studio's painter, by mouse or by finger. A place is [across, down], each from 0 to 1. */

export class Painter {
  /** With `touch`, the page's context needs `hasTouch`. */
  constructor(page, { touch = false } = {}) {
    this.page = page;
    this.touch = touch;
    this.dialog = page.getByRole('dialog');
    this.canvas = this.dialog.getByRole('application');
  }

  /** Two presses at one place in quick succession count as one, so this waits for the second to count. */
  async press(name, within = this.dialog) {
    const button = within.getByRole('button', { name, exact: true }).first();
    await (this.touch ? button.tap({ trial: true }) : button.click({ trial: true }));
    const { x, y, width, height } = await button.boundingBox();
    const [across, down] = [x + width / 2, y + height / 2];
    const isNear = this.last && Math.hypot(across - this.last[0], down - this.last[1]) <= 24;
    if (isNear) await this.page.waitForTimeout(400);
    this.last = [across, down];
    await (this.touch ? button.tap() : button.click());
  }

  /** From the editor's bar. `start` is Character, Thing, Background or a picture's name. */
  async open(start = 'Character') {
    await this.press('Draw', this.page.locator('python-studio .bar'));
    await this.press(start);
    await this.canvas.waitFor();
  }

  /** One place is a tap, and more are a drag. */
  async stroke(...places) {
    const { x, y, width, height } = await this.canvas.boundingBox();
    const [first, ...rest] = places.map(([across, down]) => ({
      x: x + across * width,
      y: y + down * height,
    }));
    this.last = Object.values(rest.at(-1) ?? first);
    if (this.touch) {
      this.cdp ??= await this.page.context().newCDPSession(this.page);
      const send = (type, ...touchPoints) =>
        this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', first);
      for (const point of rest) await send('touchMove', point);
      return send('touchEnd');
    }
    const { mouse } = this.page;
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const point of rest) await mouse.move(point.x, point.y);
    await mouse.up();
  }

  /** A round red body with two eyes and two legs: 12 by 16 cells, or 48 by 64 pixels. Each further frame has a foot more. */
  async character(frames = 1) {
    await this.press('Red');
    await this.press('Circle');
    await this.stroke([0.22, 0.12], [0.78, 0.68]);
    await this.press('Black');
    await this.press('Pen');
    for (const across of [0.42, 0.58]) {
      await this.stroke([across, 0.32]);
      await this.stroke([across, 0.72], [across, 0.88]);
    }
    for (let n = 1; n < frames; n++) {
      await this.press('Add a frame for walking');
      await this.stroke([0.42 + 0.05 * n, 0.88]);
    }
  }

  /** Ends at the page that asks how to use it. */
  async save(name) {
    await this.press('Done');
    await this.dialog.getByLabel('Name', { exact: true }).fill(name);
    await this.press('Save');
    await this.dialog.getByRole('heading', { name: 'is saved' }).waitFor();
  }
}

/**
 * Draws a character and saves it. `use` is a way's label, such as "Add it to my program"
 * or "Use it instead of alien".
 */
export async function drawCharacter(
  page,
  { name = 'my_hero', frames = 1, touch = false, use = 'Add it to my program' } = {},
) {
  const painter = new Painter(page, { touch });
  await painter.open();
  await painter.character(frames);
  await painter.save(name);
  await painter.press(use);
  await painter.dialog.waitFor({ state: 'hidden' });
}
