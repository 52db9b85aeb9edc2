import { html, type TemplateResult } from 'lit';
import { peakOf } from './trimming.js';

const BARS = 100;

/** How loud a sound is along its length. What lies outside `from` and `to`, in hundredths, is faint. */
export function waveform(samples: Float32Array, from = 0, to = 100): TemplateResult {
  const [peak, span] = [peakOf(samples) || 1, samples.length / BARS];
  const bars = Array.from({ length: BARS }, (_, n) => {
    const height = 0.4 + (9 * peakOf(samples.subarray(n * span, (n + 1) * span))) / peak;
    return `M${n + 0.5} ${10 - height}V${10 + height}`;
  });
  return html`<svg
    class="waveform"
    viewBox="0 0 100 20"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path d=${bars.join('')} opacity="0.25" />
    <path d=${bars.slice(from, to).join('')} />
  </svg>`;
}
