/** A guide's program at each of its steps. guides.ts describes the format. */

export interface Line {
  from: number;
  until: number;
  code: string;
}

export interface Change {
  /** `skip` stands for lines that are not shown. */
  kind: 'add' | 'remove' | 'keep' | 'skip';
  code: string;
}

export function parseSteps(source: string): Line[] {
  return [...source.matchAll(/^(\d)(?:-(\d))?\|(.*)$/gm)].map(([, from, until, code]) => ({
    from: Number(from),
    until: Number(until ?? Infinity),
    code,
  }));
}

export function programAfter(lines: readonly Line[], step: number): string {
  const present = lines.filter(({ from, until }) => from <= step && step < until);
  return present.map(({ code }) => `${code.replace(/[«»]/g, '')}\n`).join('');
}

/** The whole program, with what the step does to each line. */
export function changesIn(lines: readonly Line[], step: number): Change[] {
  return lines
    .filter(({ from, until }) => from <= step && step <= until)
    .map(({ from, until, code }) => {
      if (from === step) return { kind: 'add', code };
      return { kind: until === step ? 'remove' : 'keep', code: code.replace(/[«»]/g, '') };
    });
}

/** Only the changes, with the line before each that is added, to show where it goes. */
export function briefly(changes: readonly Change[]): Change[] {
  const written = changes.filter(({ code }) => code);
  const changed = (at: number): boolean => (written[at]?.kind ?? 'keep') !== 'keep';
  const shown = [...written.keys()].filter((at) => changed(at) || written[at + 1]?.kind === 'add');
  return shown.flatMap((at, n) =>
    n && shown[n - 1] !== at - 1 ? [{ kind: 'skip', code: '' }, written[at]] : [written[at]],
  );
}
