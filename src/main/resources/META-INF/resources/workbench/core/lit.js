// The one place that knows where the template library is served from.
export { html, svg, render, nothing, noChange } from '../../_static/lit-html/3.3.3/lit-html.js';
export { Directive, directive } from '../../_static/lit-html/3.3.3/directive.js';
export { live } from '../../_static/lit-html/3.3.3/directives/live.js';
export { keyed } from '../../_static/lit-html/3.3.3/directives/keyed.js';
