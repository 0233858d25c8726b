import { one, say } from './dom.js';

/** Reads a file as soon as it is chosen, or dropped anywhere on the page. */
export function helpWithFiles(): void {
  const zone = one('.drop');
  const input = one<HTMLInputElement>('.drop input');
  if (!zone || !input) return;

  const send = (): void => {
    const most = Number(zone.dataset.mostMegabytes);
    const bytes = [...(input.files ?? [])].reduce((sum, { size }) => sum + size, 0);
    // A browser that is cut off in mid-upload does not show the server's answer.
    if (bytes > most * 2 ** 20) {
      say('.prompt', `That is over the limit of ${most} MB for files. Split it.`);
      input.value = '';
    } else if (input.value) {
      say('.prompt', 'Reading…');
      input.form?.requestSubmit();
    }
  };
  input.addEventListener('change', send);
  document.addEventListener('dragover', (event) => {
    event.preventDefault();
    zone.classList.add('ready');
  });
  document.addEventListener('dragleave', () => zone.classList.remove('ready'));
  document.addEventListener('drop', (event) => {
    event.preventDefault();
    zone.classList.remove('ready');
    input.files = event.dataTransfer?.files ?? null;
    send();
  });
}
