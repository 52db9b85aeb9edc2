/** What the lint rules know of imports. */
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { ROOT } from './catalogue.js';

export const SRC = join(ROOT, 'src');

export const inSrc = (file) => relative(SRC, file).replaceAll('\\', '/');

/** The file that a relative import names. */
export const targetOf = (file, source) =>
  resolve(dirname(file), source).replace(/\?.*/, '').replace(/\.js$/, '.ts');

/** Every source that a module's text imports: at once, later, or for types. */
export const importsIn = (text) =>
  ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);

/** A rule's listeners, which call `check(node, source, typesOnly)` for each kind of import. */
export function onEachImport(check) {
  const visit = (node) => {
    const source = node.source?.value;
    const typesOnly =
      node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
    if (source) check(node, source, typesOnly);
  };
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    TSImportType: visit,
    ExportNamedDeclaration: visit,
    ExportAllDeclaration: visit,
  };
}
