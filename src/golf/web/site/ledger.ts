import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILE = '.clubhouse-pages';

/** What a page was made from, its size in bytes, and the paths that it links to, by their places in `paths`. */
type Line = [stamp: string, size: number, ...links: number[]];

interface Saved {
  paths: string[];
  lines: (Line | null)[];
}

/** What a publish knows of the pages that the last one left. Without it, each is simply drawn again. */
export class Ledger {
  private readonly earlier: Saved = { paths: [], lines: [] };
  private readonly paths: string[];
  private readonly places: Map<string, number>;
  private readonly lines: Saved['lines'] = [];

  constructor(private readonly folder: string) {
    try {
      const { paths, lines }: Saved = JSON.parse(readFileSync(join(folder, FILE), 'utf8'));
      this.earlier = { paths: [...paths], lines: [...lines] };
    } catch {
      // There was no earlier publish, or none that can be trusted.
    }
    this.paths = this.earlier.paths;
    this.places = new Map(this.paths.map((path, place) => [path, place]));
  }

  /** Keeps a page whose file still stands for this stamp, and returns its links. */
  keep(path: string, stamp: string): string[] | undefined {
    const place = this.placeOf(path);
    const line = this.earlier.lines[place];
    if (line?.[0] !== stamp) return undefined;
    const [, size, ...links] = line;
    if (statSync(`${this.folder}/${path}`, { throwIfNoEntry: false })?.size !== size) return undefined;
    this.lines[place] = line;
    return links.map((link) => this.paths[link] ?? path);
  }

  enter(path: string, stamp: string, size: number, links: Iterable<string>): void {
    this.lines[this.placeOf(path)] = [stamp, size, ...Array.from(links, (link) => this.placeOf(link))];
  }

  private placeOf(path: string): number {
    const place = this.places.get(path) ?? this.paths.push(path) - 1;
    this.places.set(path, place);
    return place;
  }

  /** Before any file moves, so that a publish cut short leaves no ledger that is out of date. */
  discard(): void {
    rmSync(join(this.folder, FILE), { force: true });
  }

  /** A path that has gone is blanked, since it may hold the name of someone who was deleted. */
  save(published: ReadonlySet<string>): void {
    const saved: Saved = {
      paths: this.paths.map((path) => (published.has(path) ? path : '')),
      lines: this.lines,
    };
    writeFileSync(join(this.folder, FILE), JSON.stringify(saved));
  }
}
