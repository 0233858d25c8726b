import { html } from 'hono/html';
import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Optional } from '../../../report.js';
import type { SiteTournament, Snapshot } from '../../operations/read/snapshot.js';
import { hasMatches } from '../../scoring/tournament.js';
import { type Asset, CONTENT_POLICY } from '../assets.js';
import type { PageRequest } from '../site/page-request.js';
import {
  assetPath,
  boardPath,
  bracketPath,
  cameFrom,
  contestPath,
  coursePath,
  drawPath,
  FRONT_PATH,
  folderOf,
  leadersPath,
  playersPath,
  seasonPath,
  TOURNAMENTS_PATH,
  tablePath,
  teamsPath,
  yearOf,
} from '../site/paths.js';
import { isMoreThanScores } from './board.js';
import { momentText } from './figures.js';
import { shared } from './shared.js';

export type Html = JSX.Element;

interface DocumentProps {
  request: PageRequest;
  title: string;
  /** The class of the body. */
  kind?: string | undefined;
  script?: Asset | undefined;
  head?: Child;
  children: Child;
}

const METAS = html`<meta charset="utf-8"/><meta name="viewport" content="width=device-width, initial-scale=1"/><meta name="color-scheme" content="light dark"/>`;
const POLICY = html`<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}"/>`;

/** The head is a template, since JSX is slow over these tags, which every page has. */
export function Document({ request, title, kind, script, head, children }: DocumentProps): Html {
  const asset = (name: Asset): string => request.href(assetPath(name));
  const source = script ?? (request.isLive ? 'live.js' : undefined);
  const links = html`<link rel="icon" href="${asset('icon.svg')}"/><link rel="stylesheet" href="${asset('site.css')}"/>`;
  return html`<!doctype html><html lang="en"><head>${METAS}${!request.isLive && POLICY}<title>${title}</title>${links}${
    source && <script defer src={asset(source)} />
  }${head}</head>${<body class={kind}>{children}</body>}</html>`;
}

/** The browser says here whether the page is being kept up to date. */
export function Connection({ request }: { request: PageRequest }): Html | null {
  return request.isLive ? <span id="connection" role="status" data-keep /> : null;
}

/** A published page is not kept up to date, so it says how old its scores are. */
export function lastChangeText(
  { isLive, data }: PageRequest,
  tournaments: readonly { id: number }[],
): Optional<string> {
  const moment = !isLive && data.lastChange(tournaments);
  return moment && `Scores last changed ${momentText(moment)}`;
}

type Section =
  | 'Leaderboard'
  | 'Contests'
  | 'Matches'
  | 'Table'
  | 'Bracket'
  | 'Tee times'
  | 'Teams'
  | 'Course'
  | 'Season'
  | 'Players'
  | 'Tournaments';

interface LayoutProps extends DocumentProps {
  /** The one that the page belongs to. */
  tournament?: SiteTournament;
  /** Those whose scores it shows, if not that one alone. */
  covers?: readonly { id: number }[];
  section?: Section;
  /** Those that a reader may have come from, to which the Leaderboard tab then leads back. */
  origins?: Snapshot['tournaments'];
  /** Of the order of merit that it leads to: by default, the tournament's. */
  year?: string;
  /** What the window's title says of it, in place of its section. */
  subject?: string | undefined;
  /** Under the title. */
  details?: Child[];
}

export function Layout({
  tournament,
  covers = tournament ? [tournament] : [],
  section,
  origins = [],
  year,
  subject,
  details = [],
  children,
  ...page
}: LayoutProps): Html {
  const { request, title } = page;
  const context = tournament && tournament.name !== title ? tournament.name : (subject ?? section);
  return (
    <Document {...page} title={context && context !== title ? `${title} · ${context}` : title}>
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <header class="masthead">
        <div class="brand">
          <a href={request.href(FRONT_PATH)}>Clubhouse</a>
          <Connection request={request} />
        </div>
        <h1 dir="auto">{title}</h1>
        <Details items={[...details, lastChangeText(request, covers)]} />
        <Tabs label="Pages" tabs={sectionsOf(request, tournament, section, year)}>
          {origins.map((origin) => (
            <span hidden id={cameFrom(origin)}>
              <a href={request.href(leadersPath(folderOf(origin)))}>Leaderboard</a>
            </span>
          ))}
        </Tabs>
      </header>
      <main id="main">{children}</main>
    </Document>
  );
}

function sectionsOf(
  request: PageRequest,
  tournament: SiteTournament | undefined,
  current?: Section,
  year = tournament && yearOf(tournament.rounds),
): Tab[] {
  const tab = (label: Section, path: string): Tab => ({
    label,
    href: request.href(path),
    isCurrent: label === current,
  });
  const { hasEveryTournament, data } = request;
  const club = [
    ...(hasEveryTournament || data.series.length > 0
      ? [tab('Season', seasonPath(hasEveryTournament ? year : undefined))]
      : []),
    tab('Players', playersPath()),
    tab('Tournaments', TOURNAMENTS_PATH),
  ];
  if (!tournament) return [tab('Leaderboard', FRONT_PATH), ...club];
  const { hasTeams, drawnRounds, isKnockout } = data.groupings(tournament);
  const teeTimes = drawnRounds.length > 0 ? [tab('Tee times', drawPath(tournament))] : [];
  const [main, other] = data.contests(tournament);
  // Where matches decide, Main's board of strokes is the least of them.
  const first = hasMatches(tournament) && !isMoreThanScores(main) ? other : main;
  const contests =
    first && (other || isMoreThanScores(main)) ? [tab('Contests', contestPath(tournament, first))] : [];
  if (hasMatches(tournament)) {
    const hasScores = tournament.rounds.some((round) => round.hasScores);
    return [
      tab('Matches', leadersPath(folderOf(tournament))),
      isKnockout ? tab('Bracket', bracketPath(tournament)) : tab('Table', tablePath(tournament)),
      ...contests,
      ...teeTimes,
      ...(hasScores
        ? [
            { ...tab('Leaderboard', boardPath(tournament, folderOf(tournament))), label: 'Scores' },
            tab('Course', coursePath(tournament)),
          ]
        : []),
      ...club,
    ];
  }
  return [
    tab('Leaderboard', leadersPath(folderOf(tournament))),
    ...contests,
    ...(hasTeams ? [tab('Teams', teamsPath(tournament))] : []),
    ...teeTimes,
    tab('Course', coursePath(tournament)),
    ...club,
  ];
}

export function Details({ items }: { items: Child[] }): Html {
  return <p class="details">{items.filter(Boolean).map((item) => html`<bdi>${item}</bdi> `)}</p>;
}

export interface Tab {
  label: string;
  href: string;
  isCurrent: boolean;
}

export function Tabs({ label, tabs, children }: { label: string; tabs: Tab[]; children?: Child }): Html {
  return (
    <nav class="tabs" aria-label={label}>
      {children}
      <TabLinks tabs={tabs} />
    </nav>
  );
}

const TabLinks = shared(({ tabs }: { tabs: Tab[] }) => (
  <>
    {tabs.map((tab) => (
      <a href={tab.href} aria-current={tab.isCurrent ? 'page' : undefined}>
        {tab.label}
      </a>
    ))}
  </>
));
