import { LIBRARY_FILES } from '../libraries/files.js';
import { likelyLibrary } from '../libraries/table.js';
import type { Sources } from '../project/project-data.js';
import { codeOf } from '../run/unpack.js';
import type { Interpreter } from '../runtime/interpreter.js';
import { PATIENCE } from '../runtime/limits.js';
import { Python } from '../runtime/python.js';
import keeper from './compiled_modules.py?raw';
import runner from './trial_runner.py?raw';
import script from './worker.ts?sandboxed';

/** What this page's interpreters have compiled, for the later ones. */
const compiled = { modules: new Set<string>(), files: {} };

const moduleFor = (sources: Sources): string =>
  likelyLibrary(codeOf(sources))?.module ?? 'trial_runner';

/** The Python in which checks run. */
export class TrialPython extends Python {
  constructor() {
    super({
      files: { ...LIBRARY_FILES, 'compiled_modules.py': keeper, 'trial_runner.py': runner },
      imports: ['compiled_modules', 'trial_runner'],
      script,
      patience: PATIENCE.marking,
    });
    this.files = compiled.files;
  }

  static hasCompiled(sources: Sources): boolean {
    return compiled.modules.has(moduleFor(sources));
  }

  /** An interpreter that no program has touched. */
  async cleanFor(sources: Sources): Promise<Interpreter> {
    const isNew = !TrialPython.hasCompiled(sources);
    const python = await this.reset({ spare: !isNew });
    if (!isNew) return python;
    const modules = [...compiled.modules, moduleFor(sources)];
    const json = await python.call('compiled_modules.export', modules);
    Object.assign(compiled.files, { 'compiled.json': json });
    compiled.modules = new Set(modules);
    this.warmUp().catch(() => undefined);
    return python;
  }
}
