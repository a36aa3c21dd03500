// @ts-check
// Lays out templates as large as the window allows, with one of them at its real size if the others cannot be.

import { element } from './dom.js';
import { scaleOf } from './pixels.js';
import { keepFitted, screenHeight, show } from './screen.js';

/** In CSS pixels. Below the first, the page scrolls instead. Tiny images are enlarged to the second. */
const SMALLEST = 24;
const LEGIBLE = 64;

/** The widths that the style sheet adds to an image in the grid, and between the grid and text beside it. */
const CELL_MARGIN = 12;
const SIDE_GAP = 24;

/** The least width of that text. */
const SIDE = 280;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Sizes already found. A search on every trial would lengthen the blank before the choices.
 * @type {Map<string, number>}
 */
const found = new Map();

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

  /** An image's width in the trials, in CSS pixels. */
  real = 0;

  /** Whether a wide table runs down an upright window instead. */
  turned = false;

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
    this.viewNothing();
  }

  viewNothing() {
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
    const [along, down] = this.turned ? [arrow[1], arrow[0]] : arrow;
    this.cells[this.current < 0 ? 0 : this.current + along + down * this.columns]?.focus();
    return true;
  }

  /**
   * Tries layouts, which are classes in the style sheet. Of those that leave the images largest, the first is kept.
   * @param {boolean} studying
   */
  fit(studying) {
    const { width, height, identities } = this.setup;
    const upright = innerHeight > innerWidth;
    this.real = (width * scaleOf(this.setup)) / devicePixelRatio;
    this.turned = this.table && upright && identities.length ** 2 > this.cells.length;
    this.section.style.setProperty('--real', `${this.real}px`);
    this.section.style.setProperty('--shape', `${width} / ${height}`);
    const most = Math.max(this.real, LEGIBLE);
    if ((most === this.real || !studying) && this.arrange('whole', most, this.section)) return;
    const layouts = studying ? [upright ? 'viewing' : 'beside viewing'] : ['beside viewing', '', 'beside'];
    // Text beside the images may scroll, rather than shrink them.
    const inSight = studying && !upright ? this.room : this.section;
    const sizes = layouts.map(layout => this.largest(layout, most, inSight));
    const best = Math.max(...sizes);
    if (best >= SMALLEST) return void this.arrange(layouts[sizes.indexOf(best)], best);
    // The page must scroll, so only its width limits the images.
    const stacked = studying ? 'viewing' : '';
    this.arrange(stacked, Math.max(SMALLEST, this.largest(stacked, Math.min(most, 2 * LEGIBLE))));
  }

  /**
   * The largest size that fits, by bisection; below SMALLEST if none does.
   * @param {string} layout
   * @param {number} most
   * @param {HTMLElement} [inSight]
   */
  largest(layout, most, inSight) {
    const key = [layout, most, !inSight, innerWidth, screenHeight(), this.words.textContent].join();
    let fits = found.get(key) ?? SMALLEST - 1;
    for (let fails = Math.floor(most) + 1; !found.has(key) && fails - fits > 1; ) {
      const size = Math.floor((fits + fails) / 2);
      if (this.arrange(layout, size, inSight)) fits = size;
      else fails = size;
    }
    found.set(key, fits);
    return fits;
  }

  /**
   * Gives whether it fits.
   * @param {string} layout
   * @param {number} size an image's width
   * @param {HTMLElement} [inSight] what must fit the window's height
   */
  arrange(layout, size, inSight) {
    const { section, grid, cells } = this;
    const side = Math.max(SIDE, layout.includes('viewing') ? this.real : 0);
    section.className = `board ${layout}`;
    section.style.setProperty('--size', `${size}px`);
    section.style.setProperty('--side', `${side}px`);
    const across = section.clientWidth - (layout.includes('beside') ? side + SIDE_GAP : 0);
    const rows = Math.ceil(cells.length / Math.max(1, Math.floor(across / (size + CELL_MARGIN))));
    this.columns = this.table ? this.setup.identities.length : Math.ceil(cells.length / rows);
    const tracks = `repeat(${this.columns + (this.table ? 1 : 0)}, auto)`;
    grid.style.grid = this.turned ? `${tracks} / auto-flow` : `auto-flow / ${tracks}`;
    return grid.offsetWidth <= across && (inSight?.offsetHeight ?? 0) < screenHeight();
  }
}
