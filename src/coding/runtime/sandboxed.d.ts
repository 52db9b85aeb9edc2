/** A module and all that it imports, bundled into the text of one script for Python's worker. */
declare module '*?sandboxed' {
  const script: string;
  export default script;
}
