import { fileURLToPath } from 'node:url'
import type { Mode } from './options.js'

export type { Mode }

/** A `sasCommand` that runs the stand-in. */
export function standIn({
  modes = [],
  journal,
  encoding,
}: {
  modes?: Mode[]
  journal?: string
  encoding?: string
} = {}): string[] {
  const flags = [
    modes.length ? ['-set', 'STANDIN', modes.join()] : [],
    journal ? ['-set', 'JOURNAL', journal] : [],
    encoding ? ['-encoding', encoding] : [],
  ]
  return [process.execPath, fileURLToPath(new URL('../sas', import.meta.url)), ...flags.flat()]
}
