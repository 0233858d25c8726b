import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordIn } from './folder.js';

const FILE = '.clubhouse-pages';

/** What a page was made from, its size in bytes, and the paths that it links to, by their places in `paths`. */
type Line = [stamp: string, size: number, ...links: number[]];

interface Saved {
  paths: string[];
  lines: (Line | null)[];
}

/** What a publish knows of the pages that the last one left. Without it, each is simply drawn again. */
export class Ledger {
  private readonly earlier = new Map<string, Line | null | undefined>();
  private readonly earlierPaths: string[] = [];
  private readonly places = new Map<string, number>();
  private readonly lines: (Line | null)[] = [];

  constructor(private readonly folder: string) {
    try {
      const { paths, lines }: Saved = JSON.parse(readFileSync(join(folder, FILE), 'utf8'));
      const ours = recordIn(folder);
      if (!paths.every((path) => ours.has(path))) return;
      this.earlierPaths = paths;
      for (const [at, path] of paths.entries()) this.earlier.set(path, lines[at]);
    } catch {
      this.earlier.clear();
    }
  }

  /** Keeps a page whose file still stands for this stamp, and returns its links. */
  keep(path: string, stamp: string): string[] | undefined {
    const [was, size = 0, ...places] = this.earlier.get(path) ?? [];
    if (was !== stamp || statSync(join(this.folder, path), { throwIfNoEntry: false })?.size !== size)
      return undefined;
    const links = places.flatMap((place) => this.earlierPaths[place] ?? []);
    this.enter(path, stamp, size, links);
    return links;
  }

  enter(path: string, stamp: string, size: number, links: Iterable<string>): void {
    this.lines[this.placeOf(path)] = [stamp, size, ...Array.from(links, (link) => this.placeOf(link))];
  }

  private placeOf(path: string): number {
    if (!this.places.has(path)) this.places.set(path, this.lines.push(null) - 1);
    return this.places.get(path) as number;
  }

  /** Before any file moves, so that a publish cut short leaves no ledger that is out of date. */
  discard(): void {
    rmSync(join(this.folder, FILE), { force: true });
  }

  save(): void {
    const saved: Saved = { paths: [...this.places.keys()], lines: this.lines };
    writeFileSync(join(this.folder, FILE), JSON.stringify(saved));
  }
}
