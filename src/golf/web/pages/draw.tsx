import { NotFound } from '../../../refusal.js';
import { present, unbroken } from '../../../report.js';
import { list } from '../../../words.js';
import type { DrawnPlayer } from '../../operations/read/draw.js';
import { handicapText } from '../../reports/notation.js';
import { teeText } from '../../reports/scorecard.js';
import { isFound } from '../found.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, drawPath } from '../site/paths.js';
import { boardDetails, roundWord, scorecardLinks } from './board.js';
import { dateText } from './figures.js';
import { Details, type Html, Layout, Tabs } from './layout.js';
import { NoneFound, SearchBox, searchOf } from './search.js';
import { Aside, Name } from './table.js';

export const termsText = (player: DrawnPlayer): string =>
  present([
    player.team ?? player.side,
    teeText(player),
    player.playingHandicap !== null && unbroken(`Hcp ${handicapText(player.playingHandicap)}`),
  ]).join(' · ');

/** The tee sheet of one round: by default the one in play or next to be played. */
export function drawPage(request: PageRequest, address: Address): Html {
  const { data, href } = request;
  const tournament = data.tournament(address.tournament);
  const { drawnRounds } = data.groupings(tournament);
  const number = address.number ?? data.roundOnTheTee(tournament);
  if (!number || !drawnRounds.includes(number)) throw new NotFound('This round has no draw.');
  const { groups, ungrouped, date } = data.draw(tournament, number);
  const hasTimes = groups.some(({ time }) => time);
  const hasHoles = groups.some(({ hole }) => hole !== 1);
  const search = searchOf(request);
  const found = groups.filter(({ players }) => players.some((name) => isFound(name, search)));
  const linkTo = scorecardLinks(
    request,
    tournament,
    found.flatMap(({ players }) => players),
  );
  const tabs = drawnRounds.map((each) => ({
    label: drawnRounds.length > 5 ? `${each}` : `R${each}`,
    href: href(drawPath(tournament, each)),
    isCurrent: each === number,
  }));

  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Tee times"
      title={tournament.name}
      details={boardDetails(tournament)}
      script={request.isLive ? 'live.js' : 'find.js'}
    >
      <div class="toolbar">
        <div class="stage">
          <h2>
            {roundWord(tournament)} {number}
          </h2>
          <Details items={[dateText(date)]} />
        </div>
        {tabs.length > 1 && <Tabs label="Rounds" tabs={tabs} />}
        <SearchBox request={request} />
      </div>
      <NoneFound search={search} found={found.length} />
      <table class="list tee-sheet" aria-label="Tee times">
        <thead>
          <tr>
            <th scope="col">Group</th>
            {hasTimes && <th scope="col">Time</th>}
            {hasHoles && <th scope="col">Hole</th>}
            <th scope="col" class="text">
              Players
            </th>
          </tr>
        </thead>
        <tbody>
          {found.map(({ group, time, hole, players, lineUp }) => (
            <tr data-names={players.join(', ')}>
              <th scope="row" dir="auto">
                {group}
              </th>
              {hasTimes && <td class="time">{time}</td>}
              {hasHoles && <td>{hole}</td>}
              <td class="text">
                <ul>
                  {lineUp.map((player) => (
                    <li>
                      <Name name={player.name} href={linkTo(player.name)} />
                      <Aside text={termsText(player)} />
                    </li>
                  ))}
                </ul>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {ungrouped.length > 0 && <p class="note">In no group yet: {list(ungrouped, 40)}.</p>}
    </Layout>
  );
}
