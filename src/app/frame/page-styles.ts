import { unsafeCSS } from 'lit';
import parts from './pages.css?inline';

/** Sheets, lists and tables. A page beyond the first screen puts these before its own styles. */
export const pageStyles = unsafeCSS(parts);
