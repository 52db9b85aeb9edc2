import '../ui/controls.css';
import './frame/app.css';
import './frame/place.css';
import { RecessApp } from './frame/app-element.js';

customElements.define('recess-app', RecessApp);
void document.body.appendChild(new RecessApp()).start();

// The installed app is given files by the device's Files app.
window.launchQueue?.setConsumer(async ({ files }) => {
  if (files.length) await (await import('./launch/waiting.js')).receive(files);
});
