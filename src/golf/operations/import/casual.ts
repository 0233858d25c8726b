import { basename, parse } from 'node:path';
import { notice, retry } from '../../../advice.js';
import { today } from '../../../clock.js';
import { placed, Refusal } from '../../../refusal.js';
import { count } from '../../../words.js';
import type { FileRound } from '../../files/score-file.js';
import { nameKey, parseName } from '../../scoring/names.js';
import { DEFAULT_RULES } from '../../scoring/rules.js';
import { teeNamed } from '../../scoring/tee.js';
import type { RoundSetup } from '../../scoring/tournament.js';
import { loadCards, saveCard } from '../../store/cards.js';
import { casualRounds } from '../../store/casual.js';
import { courseTees } from '../../store/courses.js';
import { loadMembers } from '../../store/members.js';
import { storePlayers } from '../../store/players.js';
import { type StoredRound, savePlay, saveRound } from '../../store/rounds.js';
import { clearCard } from '../write/casual.js';
import type { Job } from '../write/command.js';
import { noteNewCourse } from '../write/course.js';
import { checkRound } from '../write/round-checks.js';
import { Merge, Tally } from './merge.js';
import { grossCards } from './net-scores.js';
import { indented } from './objections.js';
import { checkLowestTotal, isTwiceRound, roundSetup } from './setup.js';
import type { ImportOptions, Source } from './sources.js';

/** A file's cards that belong to no tournament. */
export interface ImportedCasual {
  file: string;
  players: number;
  /** Numbers of cards. */
  cards: number;
  added: number;
  changed: number;
}

/** What a card is known again by, with its order among those that share this. */
const keyOf = (course: string, date: string | undefined, label: string | null | undefined): string =>
  `${nameKey(course)}\n${date ?? nameKey(label ?? '')}`;

/** Stores each card as a round of its own, unless it is there already. */
export class CasualImport {
  private readonly players = new Map<string, { id: number; stored: Map<string, StoredRound[]> }>();
  /** A log has few different tees, and looking each up afresh would search all the course's rounds. */
  private readonly setups = new Map<string, RoundSetup>();
  private readonly differing = new Tally();
  private added = 0;
  private changed = 0;

  constructor(
    private readonly job: Job & { options: ImportOptions; source: Source },
    /** Receives the ids of the rounds that it adds. */
    private readonly opened: Set<number>,
  ) {}

  run(): ImportedCasual {
    const { source, options, notices } = this.job;
    const scored = source.rounds.filter(({ cards }) => cards.hasScores(0));
    for (const round of scored) {
      const course = options.course ?? round.course ?? parseName(parse(source.path).name);
      const given = { ...round, course, date: options.date ?? round.date };
      const isAnywhere = (options.course ?? round.course) === undefined;
      checkLowestTotal(
        given,
        placed(round.casual?.place ?? round.place, () => this.store(given, isAnywhere)),
      );
    }
    if (this.differing.count > 0 && !options.replace) {
      throw new Refusal(
        `${source.path} has other scores than the cards that are stored:${indented(this.differing)}`,
        {
          advice: [retry("take the file's side", { replace: true })],
        },
      );
    }
    const blank = source.rounds.length - scored.length;
    if (blank > 0) notices.push(notice(`${source.path}: Skipped ${count(blank, 'card')} with no score.`));
    const { added, changed } = this;
    if (added > 0) this.job.say(null, `${count(added, 'casual card')} from ${basename(source.path)}`);
    return {
      file: source.path,
      players: this.players.size,
      cards: scored.length,
      added,
      changed,
    };
  }

  private store(given: FileRound & { course: string }, isAnywhere: boolean): RoundSetup {
    const { db, notices, options } = this.job;
    const player = this.playerOf(given);
    const ids = Uint32Array.of(player.id);
    const label = given.casual?.label ?? null;
    const stored = player.stored.get(keyOf(given.course, given.date, label))?.shift();
    const differ = (what: string): void =>
      this.differing.add(() => `${given.date ?? label ?? 'Undated'}, ${given.course}: ${what}`);
    const isOtherHoles = stored && hasOtherHoles(stored, given);
    if (isOtherHoles) {
      differ(`${given.cards.names[0]} has a card over other holes`);
      clearCard(db, stored, player.id);
    }

    const before = {
      round: isOtherHoles ? undefined : stored,
      cards: stored ? loadCards(db, stored) : new Map(),
    };
    const found = this.setupOf(given, before.round, ids);
    const setup =
      isAnywhere && !stored && courseTees(db, given.course).length === 0
        ? withOwnRating(found, given, options)
        : found;
    const cards = grossCards(given, setup, () => undefined, notices);
    const merge = new Merge(db, before, setup, cards, ids, Boolean(options.replace));
    for (const example of merge.differing.examples) differ(example);
    checkRound(db, stored, setup);
    if (!stored) noteNewCourse(this.job, setup.course, options.dryRun ? 'Would create' : 'Created');
    const round = saveRound(db, { id: stored?.id, tournamentId: null, number: 1, label }, setup);
    if (given.play) savePlay(db, round, given.play);
    saveCard(db, round, player.id, merge.detailsOf(0, undefined) ?? {});
    merge.writeScores(round, () => {});
    if (!stored) this.opened.add(round.id);
    if (!stored) this.added++;
    else if (merge.added + merge.differing.count + (options.replace ? merge.lacking.count : 0) > 0)
      this.changed++;
    return setup;
  }

  private playerOf({ cards: { names, keys } }: FileRound): {
    id: number;
    stored: Map<string, StoredRound[]>;
  } {
    const known = this.players.get(keys[0] ?? '');
    if (known) return known;
    const [id = 0] = storePlayers(this.job.db, names, keys);
    const stored = new Map<string, StoredRound[]>();
    for (const round of casualRounds(this.job.db, id)) {
      const key = keyOf(round.course, round.dated ? round.date : undefined, round.label);
      if (!stored.get(key)?.push(round)) stored.set(key, [round]);
    }
    this.players.set(keys[0] ?? '', { id, stored });
    return { id, stored };
  }

  /** The card's round has the one tee that it was played from. */
  private setupOf(
    given: FileRound & { course: string },
    stored: StoredRound | undefined,
    ids: Uint32Array,
  ): RoundSetup {
    const { cards, date, casual: _casual, lowestTotal: _total, ...figures } = given;
    const key = JSON.stringify([
      figures,
      cards.details[0]?.tee ?? [loadMembers(this.job.db, [...ids])[0]?.tee],
      isTwiceRound(given),
      stored?.tees,
      stored?.holes,
      stored?.nine,
    ]);
    let setup = this.setups.get(key);
    if (!setup) {
      const none = {
        id: 0,
        name: given.course,
        rules: DEFAULT_RULES,
        rulesGiven: {},
        rounds: [],
        entryCount: 0,
      };
      const source = { ...this.job.source, tournament: none.name, numbers: new Map() };
      const job = {
        ...this.job,
        source,
        created: new Set<number>(),
        tournament: none,
        number: 1,
        given,
        onProgress: () => {},
      };
      const found = roundSetup(job, stored, ids, new Map());
      const { tees } = found.setup;
      setup = { ...found.setup, tees: [teeNamed(tees, found.teeOf(0) ?? tees[0].name) ?? tees[0]] };
      this.setups.set(key, setup);
    }
    return { ...setup, date: date ?? stored?.date ?? today(), dated: date !== undefined };
  }
}

/** A front nine may go on to be eighteen holes. */
function hasOtherHoles(stored: StoredRound, { holes, nine }: FileRound): boolean {
  const isBack = [stored.nine, nine].map((each) => each === 'back');
  return holes !== undefined && (isBack[0] !== isBack[1] || holes < stored.holes);
}

/** Cards that name no course may be from any, so none takes another's rating. */
function withOwnRating(setup: RoundSetup, given: FileRound, options: ImportOptions): RoundSetup {
  const isRated = [options, given, ...given.tees].some(({ rating }) => rating !== undefined);
  return isRated ? setup : { ...setup, tees: [{ ...setup.tees[0], rating: null, slope: null }] };
}
