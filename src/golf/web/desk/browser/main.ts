import { helpWithBoxes } from './boxes.js';
import { helpWithCards } from './cards.js';
import { one } from './dom.js';
import { helpWithFiles } from './files.js';
import { helpWithForms, settle } from './forms.js';

// The first to take a key keeps it from the others.
if (one('.cards')) helpWithCards();
helpWithBoxes();
helpWithForms();
helpWithFiles();
settle();

// Some browsers keep even a page that may not be stored in memory for Back, and the desk may be locked by then.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  document.body.replaceChildren();
  location.replace(location.pathname + location.search);
});
