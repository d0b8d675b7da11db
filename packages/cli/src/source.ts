import type { DecodeOptions, SasInput } from '@unsas/sas7bdat'

export type TextFlags = Pick<DecodeOptions, 'encoding' | 'invalidText'>

export const inputOf = (source: string): SasInput => (source === '-' ? process.stdin : source)

export const counted = (count: number, noun: string): string =>
  `${`${count}`.replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`

/** Replacing is never silent. */
export function noteReplaced(count: number, noun: string): void {
  if (count) console.error(`unsas: In ${counted(count, noun)}, a cut or invalid character was replaced by U+FFFD.`)
}
