/** A connection can die without a sign, so one that is quiet for this long is made afresh. */
const QUIET_MS = 30_000;
const RETRY_MS = 2000;

/** Calls back with the version of the scores on connecting and after each change, and says if it cannot. */
export function followChanges(
  onVersion: (version: string) => void,
  onConnection: (isUp: boolean) => void,
): void {
  let events: EventSource | undefined;
  let timer: number | undefined;

  function connectIn(delay: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(connect, delay);
  }

  function connect(): void {
    if (events?.readyState === EventSource.CONNECTING) onConnection(false);
    events?.close();
    // A browser allows a host six connections, which tabs in the background must not use up.
    if (document.hidden) return;
    events = new EventSource('/api/events');
    events.onmessage = ({ data }) => {
      onConnection(true);
      onVersion(data);
      connectIn(QUIET_MS);
    };
    events.onerror = () => {
      onConnection(false);
      connectIn(RETRY_MS);
    };
    connectIn(QUIET_MS);
  }

  document.addEventListener('visibilitychange', connect);
  window.addEventListener('online', connect);
  window.addEventListener('offline', () => onConnection(false));
  connect();
}
