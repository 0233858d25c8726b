import { patch } from './patch.js';

const RETRY_MS = 2000;

/** Long enough for the server to rank a huge field. */
const PATIENCE_MS = 120_000;

/** Keeps the page like the server's, with one request at a time however fast things change. */
export class Refresher {
  private version = '';
  private isBusy = false;
  private isWanted = false;

  constructor(private readonly onConnection: (isUp: boolean) => void) {}

  /** Fetches the page at the browser's address, as of this version of the scores or a later one. */
  refresh(version = this.version): void {
    this.version = version;
    this.isWanted = true;
    if (!this.isBusy) void this.catchUp();
  }

  /** Shows another address without loading it, so that a screen outlasts a server that is down. */
  go(url: string | URL): void {
    history.replaceState(history.state, '', url);
    this.refresh();
  }

  private async catchUp(): Promise<void> {
    this.isBusy = true;
    while (this.isWanted) {
      this.isWanted = false;
      try {
        show(await this.fetchPage());
        this.onConnection(true);
      } catch {
        this.onConnection(false);
        this.isWanted = true;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.isBusy = false;
  }

  private async fetchPage(): Promise<Document> {
    const response = await fetch(location.href, {
      headers: { 'Clubhouse-Version': this.version },
      // Televisions' browsers may lack it.
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    if (response.status >= 500) throw new Error(response.statusText);
    return new DOMParser().parseFromString(await response.text(), 'text/html');
  }
}

const playerRows = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-player]')];

function show(page: Document): void {
  const before = new Map(playerRows().map(({ dataset }) => [dataset.player, dataset.progress]));
  const focused = document.activeElement?.closest<HTMLElement>('[data-player]')?.dataset.player;
  document.title = page.title;
  patch(document.body, page.body);

  for (const row of playerRows()) {
    const { player, progress } = row.dataset;
    // The keyboard follows a player up and down the board.
    if (player === focused) row.querySelector('a')?.focus({ preventScroll: true });
    if (before.has(player) && before.get(player) !== progress) {
      row.animate([{ backgroundColor: 'rgba(235, 190, 60, 0.45)' }, {}], { duration: 2500 });
    }
  }
}
