import '../ui/controls.css';
import './frame/app.css';
import './frame/place.css';
import { RecessApp } from './frame/app-element.js';

customElements.define('recess-app', RecessApp);
void document.body.appendChild(new RecessApp()).start();
