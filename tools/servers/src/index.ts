export { type LinkOptions, startLink } from './link.js'
export { makeKey, startSshd } from './sshd.js'
export { findTools, toolAt } from './tools.js'

/** For a test to skip by. */
export const hasSshd = Boolean(process.env.UNSAS_HAS_SSHD)
