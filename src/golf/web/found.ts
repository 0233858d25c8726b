import { quote } from '../../words.js';
import { searchKey } from '../scoring/names.js';

// What the server's search and a published page's share.

export const isFound = (name: string, search: string): boolean => searchKey(name).includes(searchKey(search));

export const nobodyText = (search: string): string => `Nobody here has ${quote(search)} in their name.`;
