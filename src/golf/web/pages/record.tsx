import type { SiteTournament } from '../../operations/read/snapshot.js';
import { roundNumbered } from '../../operations/select.js';
import type { PageRequest } from '../site/page-request.js';
import { matchesPath } from '../site/paths.js';
import { roundWord } from './board.js';
import { shortDateText } from './figures.js';
import type { Html } from './layout.js';

// What a player's matches and a team's fixtures share.

export function Headings({ tournament }: { tournament: SiteTournament }): Html {
  return (
    <thead>
      <tr>
        <th scope="col">{roundWord(tournament)}</th>
        <th scope="col" class="name">
          Against
        </th>
        <th scope="col" class="text">
          Result
        </th>
        <th scope="col">Points</th>
      </tr>
    </thead>
  );
}

interface RoundCellProps {
  request: PageRequest;
  tournament: SiteTournament;
  round: number;
}

/** A round's number and day, which lead to its matches. */
export function RoundCell({ request, tournament, round }: RoundCellProps): Html {
  return (
    <td>
      <a href={request.href(matchesPath(tournament, round))}>
        {round}
        <small>{shortDateText(roundNumbered(tournament, round).date)}</small>
      </a>
    </td>
  );
}
