// @ts-check
// The templates without noise, to study and to pick from. They are numbered feature by feature.

import { Board } from './board.js';
import { element } from './dom.js';
import { button, listen } from './input.js';
import { gallery, picture } from './pictures.js';
import { paragraphs, pause, rename, show } from './screen.js';
import { Typing } from './typing.js';

/** @typedef {import('./types.js').Feedback} Feedback */

/** @param {Feedback} feedback */
const verdict = ({ correct, identity }) =>
  correct === undefined ? 'Answer saved' : `${correct ? '✓ Correct' : '✗ Wrong'}: it was ${identity}`;

export class Choices {
  /** @type {import('./types.js').Template[]} */
  templates = [];
  /** @type {Board | undefined} */
  asked;

  /** The set of stimuli that the templates are of. */
  set = -1;

  /** @param {import('./types.js').VisualSetup} setup */
  constructor(setup) {
    this.setup = setup;
  }

  instructions() {
    const { featureKnown, features, identities } = this.setup;
    const oneRow = featureKnown || features.length === 1;
    const { unfinished } = new Typing(identities);
    return [
      `Pick the image that you saw: click it, ${oneRow ? 'type its name, ' : ''}or use the arrow keys and Enter.` +
        (oneRow && unfinished ? ` After a name that begins another, such as ${unfinished}, press Enter.` : ''),
      oneRow ? '' : 'The choices are a table of features and identities. You are right if the identity is.',
    ];
  }

  /** @param {number} set */
  async load(set) {
    if (this.set === set) return;
    const names = this.setup.features.flatMap(feature => this.setup.identities.map(identity => ({ feature, identity })));
    this.templates = await Promise.all(names.map(async (own, number) => ({ ...own, number, image: await picture(set, number) })));
    this.set = set;
  }

  /** @param {number[]} numbers */
  board(numbers) {
    return new Board(this.setup, numbers.map(number => this.templates[number]));
  }

  /**
   * Shows the images for as long as the participant likes.
   * @param {import('./types.js').Notice} notice
   * @param {import('./types.js').Trial} trial
   */
  async study({ name, title, words }, trial) {
    if (trial.exemplars.some(count => count > 1)) await this.showExemplars(trial);
    const board = this.board(trial.choices);
    const hint = element('span', { className: 'hint' }, ' Click one, or use the arrow keys, to study it at its real size.');
    const about = element('p', {}, 'These are the images, without noise.', hint);
    board.words.append(element('h1', {}, title), ...paragraphs(words), about);
    board.footer.append(button('Start', 'Space'));
    if (trial.feedback && trial.position > 1) this.mark(board, trial.feedback);
    board.show(name, true);
    board.cells[0].focus({ preventScroll: true });
    await listen(
      (key, event) => (!board.move(event) && key === ' ') || undefined,
      target => !target.closest('.choices, .viewer') || undefined,
    );
    show('waiting');
  }

  /** @param {import('./types.js').Trial} trial */
  async showExemplars(trial) {
    const rows = trial.choices.map(async choice => {
      const { feature, identity } = this.templates[choice];
      const label = this.setup.features.length > 1 ? `${identity} (${feature})` : identity;
      return element('div', {}, element('h2', {}, label), await gallery(this.setup, trial, choice));
    });
    const about = 'A trial may show any of these. When you answer, the first image of each kind stands for them all.';
    await pause('exemplars', 'Each answer has several images', [about, ...(await Promise.all(rows))]);
  }

  /** @param {Feedback} feedback */
  recap(feedback) {
    return `Your last answer was ${this.templates[feedback.choice].identity}. ${verdict(feedback)}`;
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
