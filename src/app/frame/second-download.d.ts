/** The files of `embed/` that are not precached, by name, as they are in this build. */
declare module 'virtual:second-download' {
  const files: Record<string, { sha256: string; bytes: number }>;
  export default files;
}
