import { press } from '../../support/pages.js';

/** Replaces the text of one of a page's Python editors. */
export async function typeCode(page, name, text) {
  const editor = page.getByRole('textbox', { name });
  await editor.click();
  await editor.press('ControlOrMeta+a');
  await (page.keyboard ?? page.page().keyboard).insertText(text);
}

/** As a pupil at an exercise. Resolves once the results have this heading. */
export async function checkProgram(page, program, heading) {
  await typeCode(page, /^Python program/, program);
  await press(page, 'Check');
  await page.getByRole('heading', { name: heading }).waitFor();
}

export const AREA = 'side = int(input("Side? "))\nprint("The area is", side * side)';

/** Fills in the form for a first exercise, as docs/exercises.md shows it. */
export async function writeAreaExercise(page) {
  await page.getByLabel('Kind of task').selectOption({ label: 'A Python exercise' });
  await typeCode(page, 'Your solution', AREA);
  await page.getByLabel('Task name').fill('A square’s area');
  await page
    .getByLabel('Prompt', { exact: true })
    .fill('Ask for the **side** of a square, and print its area.');
  await page.getByText('Your program asks “Side?”').waitFor();
  await page.getByLabel('Answers to input()').fill('7');
  await press(page, 'Run the program');
  await page.getByLabel('Answers to input()').nth(1).fill('12');
  await page.getByLabel('Hidden').nth(1).check();
  await page.getByLabel('Hint 1').fill('`input()` gives text. `int()` makes it a number.');
  await page.getByText('The area is 144').waitFor();
}
