// @ts-check
// Lays out templates as large as the window allows, with one of them at its real size if the others cannot be.

import { element } from './dom.js';
import { scaleOf } from './pixels.js';
import { keepFitted, overflows, show } from './screen.js';

/** In CSS pixels. Below the first, the page scrolls instead. Tiny images are enlarged to the second. */
const SMALLEST = 24;
const LEGIBLE = 64;

/** The width that the style sheet adds to an image in the grid. */
const CELL_MARGIN = 12;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} text */
const name = text => element('span', { className: 'name' }, text);

/** A table of features by identities, or for one feature as many columns as there is room for. */
export class Board {
  words = element('div', { className: 'words' });
  viewer = element('figure', { className: 'viewer' });
  grid = element('div', { className: 'choices' });
  room = element('div', { className: 'room' }, this.grid);
  footer = element('div', { className: 'footer' });
  section = element('section', {}, this.words, this.viewer, this.room, this.footer);
  columns = 1;

  /**
   * @param {import('./types.js').VisualSetup} setup
   * @param {import('./types.js').Template[]} templates
   */
  constructor(setup, templates) {
    this.setup = setup;
    this.table = templates.length > setup.identities.length;
    if (this.table) this.grid.append(element('span'), ...setup.identities.map(name));
    this.cells = templates.map(({ number, feature, identity, image }, n) => {
      const label = this.table ? `${identity} (${feature})` : identity;
      const cell = element('button', { type: 'button', className: 'cell', value: String(number) }, image);
      cell.setAttribute('aria-label', `${feature} ${identity}`.trim());
      cell.onfocus = cell.onpointermove = cell.onclick = () => this.view(image, label);
      if (!this.table) cell.append(name(identity));
      else if (n % setup.identities.length === 0) this.grid.append(element('span', { className: 'feature' }, feature));
      this.grid.append(cell);
      return cell;
    });
    this.view(element('span', {}, 'Point at an image to see it here, at its real size.'), '');
  }

  /**
   * @param {HTMLElement} content
   * @param {string} label
   */
  view(content, label) {
    if (this.viewer.lastChild?.textContent === label) return;
    this.viewer.replaceChildren(content.cloneNode(true), element('figcaption', {}, label));
  }

  /**
   * @param {string} screen
   * @param {boolean} studying whether the real size must be on offer, even if that leaves the grid smaller
   */
  show(screen, studying) {
    show(screen, this.section);
    keepFitted(() => this.fit(studying));
  }

  /** The index of the highlighted cell, or -1. */
  get current() {
    return this.cells.findIndex(cell => cell === document.activeElement);
  }

  /**
   * Moves the highlight if the key is an arrow, and gives whether it is.
   * @param {KeyboardEvent} event
   */
  move(event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return false;
    event.preventDefault();
    this.cells[this.current < 0 ? 0 : this.current + arrow[0] + arrow[1] * this.columns]?.focus();
    return true;
  }

  /**
   * Tries layouts, which are classes in the style sheet. Of those that leave the images largest, the first is kept.
   * @param {boolean} studying
   */
  fit(studying) {
    const { width, height } = this.setup;
    const real = (width * scaleOf(this.setup)) / devicePixelRatio;
    const most = Math.max(real, LEGIBLE);
    this.section.style.setProperty('--real', `${real}px`);
    this.section.style.setProperty('--shape', `${width} / ${height}`);
    if ((most === real || !studying) && this.arrange('whole', most)) return;
    const layouts = studying ? ['beside viewing', 'viewing'] : ['beside viewing', '', 'beside'];
    const sizes = layouts.map(layout => this.largest(layout, most));
    const best = Math.max(...sizes);
    if (best >= SMALLEST) {
      this.arrange(layouts[sizes.indexOf(best)], best);
    } else {
      // The page must scroll, so only its width limits the images.
      const layout = studying ? 'viewing' : '';
      this.arrange(layout, Math.max(SMALLEST, this.largest(layout, Math.min(most, 2 * LEGIBLE), true)));
    }
  }

  /**
   * The largest size that fits, by bisection; below SMALLEST if none does.
   * @param {string} layout
   * @param {number} most
   */
  largest(layout, most, scrolling = false) {
    let fits = SMALLEST - 1;
    for (let fails = Math.floor(most) + 1; fails - fits > 1; ) {
      const size = Math.floor((fits + fails) / 2);
      if (this.arrange(layout, size, scrolling)) fits = size;
      else fails = size;
    }
    return fits;
  }

  /**
   * Gives whether it fits.
   * @param {string} layout
   * @param {number} size an image's width
   */
  arrange(layout, size, scrolling = false) {
    const { section, grid, room, cells } = this;
    section.className = `board ${layout}`;
    section.style.setProperty('--size', `${size}px`);
    const across = section.clientWidth - (layout.includes('beside') ? this.words.offsetWidth + 2 * CELL_MARGIN : 0);
    const rows = Math.ceil(cells.length / Math.max(1, Math.floor(across / (size + CELL_MARGIN))));
    this.columns = this.table ? this.setup.identities.length : Math.ceil(cells.length / rows);
    grid.style.gridTemplateColumns = `repeat(${this.columns + (this.table ? 1 : 0)}, auto)`;
    return room.scrollWidth <= across && (scrolling || !overflows());
  }
}
