import { SaxesParser } from 'saxes';
import { refuseImport } from '../errors.js';

export type Attributes = Record<string, string | undefined>;

/** Names come without their prefix, which differs from one program to the next. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Reads it once from start to end, and builds no tree. */
export function walk(xml: string, visitor: Visitor): void {
  const parser = new SaxesParser({ position: false, xmlns: false });
  parser.on('opentag', ({ name, attributes }) => {
    const plain: Attributes = {};
    for (const key in attributes) plain[local(key)] = attributes[key];
    visitor.open?.(local(name), plain);
  });
  parser.on('text', (text) => visitor.text?.(text));
  parser.on('cdata', (text) => visitor.text?.(text));
  parser.on('closetag', ({ name }) => visitor.close?.(local(name)));
  parser.on('error', () => {
    throw refuseImport('badWorkbook');
  });
  parser.write(xml).close();
}

/** The attributes of each element of one name. */
export function elementsOf(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, { open: (name, attributes) => name === wanted && found.push(attributes) });
  return found;
}
