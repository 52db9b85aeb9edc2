/**
 * A module hook. tsx sets the name of each closure as it is made, which halves the speed of the
 * solvers. Nothing is renamed in tests, so functions have their names without that.
 */
const NAMING = '__defProp(target,"name",{value,configurable:true})';

export async function load(url, context, nextLoad) {
  const module = await nextLoad(url, context);
  if (!url.endsWith('.ts')) return module;
  // The same length keeps the source map true.
  return {
    ...module,
    source: String(module.source).replace(NAMING, 'target'.padEnd(NAMING.length)),
  };
}
