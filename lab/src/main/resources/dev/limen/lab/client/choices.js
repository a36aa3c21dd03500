// @ts-check
// The templates without noise, to study and to pick from. They are numbered feature by feature.

import { Board } from './board.js';
import { send } from './connection.js';
import { element } from './dom.js';
import { button, listen } from './input.js';
import { paragraphs, rename, show } from './screen.js';
import { Typing } from './typing.js';

/** @typedef {import('./types.js').Feedback} Feedback */

/** @param {Feedback} feedback */
export const verdict = ({ correct, identity }) => `${correct ? '✓ Correct' : '✗ Wrong'}: it was ${identity}`;

export class Choices {
  /** @type {import('./types.js').Template[]} */
  templates = [];
  /** @type {Board | undefined} */
  asked;

  /** @param {import('./types.js').VisualSetup} setup */
  constructor(setup) {
    this.setup = setup;
  }

  async load() {
    if (this.templates.length > 0) return;
    const names = this.setup.features.flatMap(feature => this.setup.identities.map(identity => ({ feature, identity })));
    this.templates = await Promise.all(names.map(async (own, number) => ({ ...own, number, image: await picture(number) })));
  }

  /** @param {number[]} numbers */
  board(numbers) {
    return new Board(this.setup, numbers.map(number => this.templates[number]));
  }

  /**
   * Shows the images for as long as the participant likes.
   * @param {import('./types.js').Notice} notice
   * @param {number[]} numbers
   * @param {Feedback} [feedback] to mark on them
   */
  async study({ name, title, words }, numbers, feedback) {
    const board = this.board(numbers);
    const hint = element('span', { className: 'hint' }, ' Click one, or use the arrow keys, to study it at its real size.');
    const about = element('p', {}, 'These are the images, without noise.', hint);
    board.words.append(element('h1', {}, title), ...paragraphs(words), about);
    board.footer.append(button('Start', 'Space'));
    if (feedback) this.mark(board, feedback);
    board.show(name, true);
    board.cells[0].focus({ preventScroll: true });
    await listen(
      (key, event) => (!board.move(event) && key === ' ') || undefined,
      target => !target.closest('.choices, .viewer') || undefined,
    );
    show('waiting');
  }

  /**
   * Nothing is highlighted at first, so that no answer is favoured and Enter alone gives none.
   * @param {number[]} numbers
   */
  async ask(numbers) {
    const board = (this.asked = this.board(numbers));
    const typing = new Typing(this.setup.identities);
    board.words.append(element('h1', {}, 'Which image was it?'));
    board.footer.append('Click it, or use the arrow keys and Enter.');
    board.show('choice', false);
    const picked = await listen(
      (_, event) => {
        const cell = board.cells[press(board, typing, event)];
        return cell && { cell, at: event.timeStamp };
      },
      (target, event) => {
        const cell = board.cells.find(own => own.contains(target));
        return cell && { cell, at: event.timeStamp };
      },
    );
    picked.cell.blur();
    picked.cell.classList.add('picked');
    rename('saving');
    return { choice: Number(picked.cell.value), at: picked.at };
  }

  /** @param {Feedback} feedback */
  reveal(feedback) {
    if (!this.asked) return;
    this.mark(this.asked, feedback);
    this.asked.viewNothing();
    this.asked.words.replaceChildren(element('h1', {}, verdict(feedback)));
    this.asked.footer.replaceChildren(button('Continue', 'Space'));
    rename('feedback');
  }

  /**
   * Marks the pick that is on record, and the right identity in every row, which says nothing of the feature.
   * @param {Board} board
   * @param {Feedback} feedback
   */
  mark(board, { choice, identity }) {
    for (const cell of board.cells) {
      cell.classList.toggle('picked', Number(cell.value) === choice);
      cell.classList.toggle('right', this.templates[Number(cell.value)].identity === identity);
    }
  }
}

/**
 * Moves the highlight, and gives the index of the cell that a key picks, or -1. Among several features an identity
 * is only half an answer, so typing it only moves to its column.
 * @param {Board} board
 * @param {Typing} typing
 * @param {KeyboardEvent} event
 */
function press(board, typing, event) {
  const { key } = event;
  if (board.move(event) || key === 'Backspace' || key === 'Escape') typing.typed = '';
  if (key === 'Enter') {
    event.preventDefault();
    return board.current;
  }
  if ([...key].length > 1) return -1;
  const { index, settled } = typing.add(key);
  if (settled && !board.table) return index;
  const row = board.table ? Math.floor(Math.max(0, board.current) / board.columns) : 0;
  if (index >= 0) board.cells[row * board.columns + index].focus();
  return -1;
}

/**
 * Fetched like any other request, so that a lost connection leaves no broken image.
 * @param {number} template
 */
async function picture(template) {
  const png = new Uint8Array(await send(`template/${template}`));
  const base64 = btoa(Array.from(png, byte => String.fromCharCode(byte)).join(''));
  const image = element('img', { alt: '', draggable: false });
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('an image cannot be read'));
    image.src = `data:image/png;base64,${base64}`;
  });
  return image;
}
