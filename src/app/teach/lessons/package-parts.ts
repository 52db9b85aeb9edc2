/** What the build writes to `assets.json`. Sizes are in bytes, packed. */
export interface PackageParts {
  files: [path: string, size: number][];
  /** By `lesson`, `make` or a tag, the places in `files` of what it needs. */
  parts: Record<string, number[] | undefined>;
  python: number;
}
