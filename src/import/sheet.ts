/** One table or list of a file, as text. */
export interface Sheet {
  /** Of a workbook's sheet, or of a file. */
  name: string;
  /** A workbook's has a line for each row, with tabs between its cells. */
  text: string;
  /** Only for a text file. */
  source?: { bytes: Uint8Array; encoding: string };
  /** Why a file in a zip could not be read. It has no text then. */
  failure?: unknown;
  /** The lines of the rows that a workbook hides. */
  hidden?: readonly number[];
}
