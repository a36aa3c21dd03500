// @ts-check
// What the server sends, and what a kind of task provides.

/**
 * @typedef {object} VisualSetup
 * @property {'visual'} kind
 * @property {string} instructions
 * @property {number} sessions
 * @property {number} width
 * @property {number} height of one interval
 * @property {number} intervals 0 unless the task is detection, and 1 for yes or no
 * @property {number} ratings the steps of the scale; 0 without one
 * @property {string[]} features
 * @property {string[]} identities
 * @property {boolean} featureKnown
 * @property {number} trialsPerBlock
 * @property {boolean} masked whether any trial has a mask
 * @property {number} durationMs
 * @property {number} pixelScale 0 to follow the device's pixel ratio
 * @property {number} background a display code
 * @property {number[]} levels the linear level, from 0 to 255, that each code is taken to show
 * @property {number} [pixelDegrees]
 */

/** @typedef {{kind: 'auditory', instructions: string, sessions: number, gapMs: number}} AuditorySetup */
/** @typedef {VisualSetup | AuditorySetup} Setup */

/**
 * @typedef {object} Trial
 * @property {'trial'} status
 * @property {number} trial
 * @property {number} session 0 in training
 * @property {number} block
 * @property {number} position
 * @property {'nothing' | 'block' | 'break' | 'task' | 'session'} starts
 * @property {number} done
 * @property {number} total
 * @property {number[]} choices in a visual study
 * @property {number} set the number of its set of stimuli
 * @property {number[]} exemplars how many each identity has in that set
 * @property {boolean} told whether answers get feedback
 * @property {[number, number]} [fixation]
 * @property {'longer' | 'higher' | 'lower'} question in an auditory study
 * @property {[number, number, number]} standard in an auditory study: its frequency in Hz, and its interval and pip in ms
 * @property {number} [levelDb] the level that the listener last chose
 * @property {true} [nap] if one is to be taken first
 * @property {Feedback} [feedback] on the answer before, if the run has just been opened and it may not have been seen
 */

/** @typedef {{status: 'rest', session: number, restMs: number}} Rest */
/** @typedef {Trial | Rest | {status: 'done'}} View */
/** @typedef {{choice: number, correct?: boolean, identity?: string, target?: number}} Feedback only the choice, if none is given */
/** @typedef {{choice: number, rating?: number, responseMs: number, durationMs: number, hidden: boolean}} Answer */
/** @typedef {{name: string, title: string, words: string[]}} Notice */
/** @typedef {{number: number, feature: string, identity: string, image: HTMLImageElement}} Template */

/**
 * @typedef {object} Task
 * @property {() => Promise<void>} admit waits until the device will do, before the instructions
 * @property {(trial: Trial) => string[]} instructions
 * @property {(trial: Trial) => Promise<void>} prepare gets whatever a trial still lacks, before it is announced
 * @property {(trial: Trial) => Promise<ArrayBuffer>} load
 * @property {(trial: Trial, previous?: Trial) => boolean} announces whether a new block gets a screen
 * @property {(notice: Notice, trial: Trial) => Promise<void>} announce the screen before a session or a block
 * @property {(recap: string[]) => Promise<void>} ready waits until a stimulus can be given as it should be
 * @property {(trial: Trial, stimulus: ArrayBuffer) => Promise<Answer | undefined>} present gives no answer if it broke off
 * @property {(feedback: Feedback) => Promise<void>} feedback
 * @property {(feedback: Feedback) => string} recap the same in a sentence
 */

export {};
