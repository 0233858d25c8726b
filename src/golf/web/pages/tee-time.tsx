import { list } from '../../../words.js';
import type { Scorecard } from '../../operations/read/scorecard.js';
import type { SiteTournament } from '../../operations/read/snapshot.js';
import { roundNumbered } from '../../operations/select.js';
import { holesScored } from '../../reports/scorecard.js';
import type { PageRequest } from '../site/page-request.js';
import { drawPath } from '../site/paths.js';
import { roundWord } from './board.js';
import { termsText } from './draw.js';
import { dateText } from './figures.js';
import { Details, type Html } from './layout.js';

interface TeeTimeProps {
  request: PageRequest;
  tournament: SiteTournament;
  card: Scorecard;
}

/** When a player goes out next, and with whom: in the tee sheet's round, or in the next once they have begun it. */
export function TeeTime({ request: { data, href }, tournament, card }: TeeTimeProps): Html | null {
  const onTheTee = data.roundOnTheTee(tournament) ?? 1;
  const begun = card.rounds.findLast((round) => round.totals || holesScored(round) > 0)?.round ?? 0;
  const round = data.groupings(tournament).drawnRounds.find((each) => each >= onTheTee && each > begun);
  if (!round || roundNumbered(tournament, round).closed) return null;
  const { groups, date } = data.draw(tournament, round);
  const own = groups.find(({ players }) => players.includes(card.name));
  const player = own?.lineUp.find(({ name }) => name === card.name);
  if (!own || !player) return null;
  const others = own.players.filter((name) => name !== card.name);
  return (
    <a class="panel tee-time" href={href(drawPath(tournament, round))}>
      <h2 dir="auto">
        {own.time ? `Tee time ${own.time}` : `Group ${own.group}`}
        {groups.some(({ hole }) => hole !== 1) && `, hole ${own.hole}`}
      </h2>
      <Details
        items={[
          `${roundWord(tournament)} ${round}`,
          dateText(date),
          termsText({ ...player, team: null, side: null }),
          others.length > 0 && `With ${list(others, 7)}`,
        ]}
      />
    </a>
  );
}
