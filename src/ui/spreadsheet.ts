import Papa from 'papaparse';

/**
 * What spreadsheets on this device expect between cells: a semicolon where the region writes a
 * decimal comma. That goes by the device, whichever language Recess is shown in.
 */
export function listSeparator(): ';' | ',' {
  return (0.5).toLocaleString(navigator.language).includes(',') ? ';' : ',';
}

/** A CSV file. The byte-order mark says that it is UTF-8, and no cell runs as a formula. */
export function spreadsheetText(rows: unknown[][]): string {
  const options = { delimiter: listSeparator(), escapeFormulae: /^\s*[=+\-@\t\r]/ };
  return `\uFEFF${Papa.unparse(rows, options)}\r\n`;
}
