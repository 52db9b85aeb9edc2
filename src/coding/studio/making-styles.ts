import { unsafeCSS } from 'lit';
import painter from '../painter/painter.css?inline';
import making from './making.css?inline';

export const makingStyles = [making, painter].map(unsafeCSS);
