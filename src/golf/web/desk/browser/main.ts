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
