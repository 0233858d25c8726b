import { basename } from 'node:path';
import { notice, retry } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { placed, Refusal } from '../../../refusal.js';
import { indented, Tally } from '../../../tally.js';
import { count } from '../../../words.js';
import type { FileRound } from '../../files/score-file.js';
import { nameKey } from '../../scoring/names.js';
import type { RoundSetup } from '../../scoring/tournament.js';
import { loadCards, saveCard, withTotals } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { storePlayers } from '../../store/players.js';
import { casualRounds, type StoredRound, saveRound, saveRoundRules } from '../../store/rounds.js';
import { clearCard } from '../write/casual.js';
import { noteNewCourse } from '../write/course.js';
import { checkRound } from '../write/round-checks.js';
import { type CasualJob, CasualSetups, courseOf } from './casual-setup.js';
import { Merge } from './merge.js';
import { grossCards } from './net-scores.js';
import { checkLowestTotal } from './setup.js';
import { termDifferences } from './terms.js';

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
  private readonly setups: CasualSetups;
  private readonly differing = new Tally();
  private added = 0;
  private changed = 0;

  constructor(
    private readonly job: CasualJob,
    /** Receives the ids of the rounds that it adds. */
    private readonly opened: Set<number>,
  ) {
    this.setups = new CasualSetups(job);
  }

  run(): ImportedCasual {
    const { source, options, notices } = this.job;
    const scored = source.rounds.filter(({ cards }) => cards.hasScores(0));
    for (const round of scored) {
      const given = { ...round, date: options.date ?? round.date };
      const setup = placed(round.casual?.place ?? round.place, () => this.store(given));
      checkLowestTotal(given, setup);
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

  private store(given: FileRound): RoundSetup {
    const { db, notices, options } = this.job;
    const player = this.playerOf(given);
    const course = courseOf(this.job, given);
    const label = given.casual?.label ?? null;
    const stored = player.stored.get(keyOf(course, given.date, label))?.shift();
    const differ = (what: string): void =>
      this.differing.add(() => `${given.date ?? label ?? 'Undated'}, ${course}: ${what}`);
    const isOtherHoles = stored && hasOtherHoles(db, stored, given);
    if (isOtherHoles) {
      differ(`${given.cards.names[0]} has a card over other holes`);
      clearCard(db, stored, player.id);
    }

    const before = {
      round: isOtherHoles ? undefined : stored,
      cards: stored ? loadCards(db, stored) : new Map(),
      settled: new Set(stored ? [player.id] : []),
    };
    const setup = this.setups.of(given, before.round, player.id);
    const cards = grossCards(given, setup, () => undefined, notices);
    const merge = new Merge(db, before, setup, cards, Uint32Array.of(player.id), Boolean(options.replace));
    const terms = termDifferences(before, cards, Uint32Array.of(player.id), () => undefined);
    for (const example of [...terms.examples, ...merge.differing.examples]) differ(example);
    checkRound(db, stored, setup);
    if (!stored) noteNewCourse(this.job, setup.course, options.dryRun);
    const round = saveRound(db, { id: stored?.id, tournamentId: null, number: 1, label }, setup);
    if (given.play) saveRoundRules(db, round, given);
    saveCard(db, round, player.id, merge.detailsOf(0, undefined) ?? {});
    merge.writeScores(round, () => {});
    if (!stored) {
      this.opened.add(round.id);
      this.added++;
    } else if (
      merge.added + terms.count + merge.differing.count + (options.replace ? merge.lacking.count : 0) >
      0
    )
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
    const stored = groupBy(casualRounds(this.job.db, id), (round) =>
      keyOf(round.course, round.dated ? round.date : undefined, round.label),
    );
    this.players.set(keys[0] ?? '', { id, stored });
    return { id, stored };
  }
}

/** The holes of a front nine may go on to be eighteen. */
function hasOtherHoles(db: GolfDatabase, stored: StoredRound, { holes, nine }: FileRound): boolean {
  const isBack = [stored.nine, nine].map((each) => each === 'back');
  return (
    holes !== undefined &&
    (isBack[0] !== isBack[1] ||
      (holes !== stored.holes && (holes < stored.holes || withTotals(db, stored).length > 0)))
  );
}
