import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { blank, instead, type Notice } from '../../../advice.js';
import { InputFile } from '../../../files/input-file.js';
import { NotFound, Refusal } from '../../../refusal.js';
import { isDatabase } from '../../files/read.js';
import { FILE_KINDS } from '../../files/score-file.js';
import { stampOf } from '../../operations/database.js';
import type { ImportSummary } from '../../operations/import/importer.js';
import { type Preview, previewImport } from '../../operations/import/preview.js';
import type { ImportOptions } from '../../operations/import/sources.js';
import { OPTIONS } from '../../operations/options/all.js';
import { parseRoundNumber } from '../../scoring/values.js';
import { problemOf } from './forms/submit.js';
import type { Page } from './page.js';

const MOST_KEPT = 10;
const MOST_FILES = 100;
/** Of four bytes each at worst, within what any disk allows a name. */
const MOST_NAME_LETTERS = 60;

/** Files that were dropped in, and what the user has said about them so far. */
export class Upload {
  /** Set once they are stored. */
  stored: ImportSummary | undefined;
  options: ImportOptions;
  private last: { of: string; preview: Preview } | undefined;

  constructor(
    readonly folder: string,
    readonly names: string[],
    readonly firstOptions: ImportOptions,
  ) {
    this.options = firstOptions;
  }

  private get paths(): string[] {
    return this.names.map((name) => join(this.folder, name));
  }

  /** Whether it is one file, and that a database. */
  get isBackup(): boolean {
    return (
      !this.stored && this.names.length === 1 && this.paths.every((path) => isDatabase(new InputFile(path)))
    );
  }

  async withBackup<Result>(work: (file: string) => Promise<Result>): Promise<Result> {
    return work(this.paths[0] ?? '').catch((error) => {
      const { text, advice } = this.withoutFolder(problemOf(error));
      throw new Refusal(text, { advice });
    });
  }

  /** The user knows a file by its name, and not by where the desk put it. */
  private withoutFolder<Data>(data: Data): Data {
    const short = (_: string, value: unknown): unknown =>
      typeof value === 'string' ? value.replaceAll(this.folder + sep, '') : value;
    return JSON.parse(JSON.stringify(data, short));
  }

  /** The import's own dry run, which is made again only when it could come out otherwise. */
  async preview({ db }: Page): Promise<Preview> {
    const now = (): string => JSON.stringify([this.options, stampOf(db)]);
    if (this.last?.of === now()) return this.last.preview;
    const { board, ...said } = await previewImport(db, this.paths, this.options);
    this.last = { of: now(), preview: { ...this.withoutFolder(said), board } };
    return this.last.preview;
  }

  async store({ committee }: Page): Promise<Notice[]> {
    const summary = await committee.import(this.paths, this.options).catch((error) => {
      const { text, advice } = this.withoutFolder(problemOf(error));
      throw new Refusal(text, { advice: advice.filter(({ operation }) => operation) });
    });
    this.stored = this.withoutFolder(summary);
    rmSync(this.folder, { recursive: true });
    return this.withoutFolder(summary.notices);
  }
}

/** Its own name, which may name a competition, but never a path. */
function safeName(name: string): string {
  const plain = (name.split(/[\\/]/).at(-1) ?? '').replace(/[\p{Cc}:*?"<>|]/gu, '_').replace(/^\.*$/, 'file');
  const [, stem = '', ending = ''] = /^(.*?)(\.\w{1,5})?$/s.exec(plain.slice(0, 1000)) ?? [];
  return Buffer.byteLength(plain) < 250 ? plain : [...stem].slice(0, MOST_NAME_LETTERS).join('') + ending;
}

const AGAIN = [instead('choose a file', ['import', blank('FILE')])];

/** The latest uploads, each in a folder of its own. */
export class Uploads {
  private readonly kept = new Map<string, Upload>();

  constructor(private readonly folder: string) {}

  /** Keeps a form's files, and returns their id. Its address may name the round that they are for. */
  async receive(request: Request): Promise<string> {
    const form = await request.formData().catch(() => new FormData());
    const sent = form.getAll('files').flatMap((file) => (typeof file === 'string' || !file.name ? [] : file));
    const files = new Map(sent.map((file) => [safeName(file.name), file]));
    if (sent.length === 0) throw new Refusal('No file came. Go back and choose one.');
    if (sent.length > MOST_FILES) throw new Refusal(`The desk reads up to ${MOST_FILES} files at a time.`);
    if (files.size < sent.length)
      throw new Refusal('Two of the files have one name. Send them one at a time.');

    const { tournament, round, as } = Object.fromEntries(new URL(request.url).searchParams);
    const id = randomUUID();
    const upload = new Upload(join(this.folder, id), [...files.keys()], {
      as: as && Object.hasOwn(FILE_KINDS, as) ? OPTIONS.as.parse(as) : undefined,
      tournament,
      round: round ? parseRoundNumber(round) : undefined,
    });
    mkdirSync(upload.folder, { recursive: true });
    for (const [name, file] of files)
      writeFileSync(join(upload.folder, name), Buffer.from(await file.arrayBuffer()));
    this.kept.set(id, upload);
    for (const [oldId, { folder }] of [...this.kept].slice(0, -MOST_KEPT)) {
      this.kept.delete(oldId);
      rmSync(folder, { recursive: true, force: true });
    }
    return id;
  }

  find(id = ''): Upload {
    const upload = this.kept.get(id);
    if (!upload) throw new NotFound('The desk no longer has that file.', { advice: AGAIN });
    return upload;
  }
}
