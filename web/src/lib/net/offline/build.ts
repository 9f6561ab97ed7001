/** What the service worker is told of its version of the site. */
export interface Build {
  version: string;
  /** The script that this version's page loads. */
  entry: string;
  assets: string[];
  /** Paths, in which a last `*` stands for any name. */
  pages: readonly string[];
}
