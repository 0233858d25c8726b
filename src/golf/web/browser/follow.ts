/** A connection can die without a sign, so one that is quiet for this long is made afresh. */
const QUIET_MS = 30_000;
const RETRY_MS = 2000;

/** How often the window with the connection speaks to the others. After three silences, they connect. */
const BEAT_MS = 1000;

interface News {
  /** Of two windows that are connected, the one with the lower rank gives way. */
  rank: number;
  version: string;
  isUp: boolean;
}

/**
 * Calls back with the version of the scores on connecting and after each change, and says if it cannot.
 * A browser allows a host only six connections, so its windows share one.
 */
export function followChanges(
  onVersion: (version: string) => void,
  onConnection: (isUp: boolean) => void,
): void {
  const others = 'BroadcastChannel' in window ? new BroadcastChannel('clubhouse-changes') : undefined;
  const known: News = { rank: Math.random(), version: '', isUp: false };
  let events: EventSource | undefined;
  let timer: number | undefined;

  function learn(isUp: boolean, version = known.version): void {
    const isNew = isUp && (version !== known.version || !known.isUp);
    Object.assign(known, { isUp, version });
    onConnection(isUp);
    if (isNew) onVersion(version);
    if (events) others?.postMessage(known);
  }

  function connectIn(delay: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(connect, delay);
  }

  function disconnect(): void {
    events?.close();
    events = undefined;
  }

  function connect(): void {
    if (events?.readyState === EventSource.CONNECTING) learn(false);
    disconnect();
    if (document.hidden) return;
    events = new EventSource('/api/events');
    events.onmessage = ({ data }) => {
      learn(true, data);
      connectIn(QUIET_MS);
    };
    events.onerror = () => {
      learn(false);
      connectIn(RETRY_MS);
    };
    connectIn(QUIET_MS);
  }

  others?.addEventListener('message', ({ data }: MessageEvent<News>) => {
    if (document.hidden || (events && data.rank < known.rank)) return;
    disconnect();
    learn(data.isUp, data.version);
    connectIn(3 * BEAT_MS);
  });
  setInterval(() => events && known.version && others?.postMessage(known), BEAT_MS);
  document.addEventListener('visibilitychange', connect);
  window.addEventListener('online', connect);
  window.addEventListener('offline', () => learn(false));
  connect();
}
